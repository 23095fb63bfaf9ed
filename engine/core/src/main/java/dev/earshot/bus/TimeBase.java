package dev.earshot.bus;

/** What a wait's seconds count. */
public enum TimeBase {
    /** Game time, which follows the time scale and stands still in a pause. */
    GAME,

    /** Frames at the frame rate, whatever the pause and the scale. It reads no clock, so runs still repeat. */
    REAL
}

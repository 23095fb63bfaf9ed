package dev.earshot.bus.internal.time;

import dev.earshot.bus.TimeBase;

/** Counts frames, and how many frames' worth of game time they were. */
public final class FrameClock {
    private long frame;
    private double gameFrames;
    private double scale = 1;
    private double frameScale = 1;

    // Game time is a product of these, since a sum would gain a rounding error in every frame.
    private double gameFramesBeforeScale;
    private long framesAtScale;

    FrameClock() {}

    public long frame() {
        return frame;
    }

    /** The scale of the next frame. */
    public double scale() {
        return scale;
    }

    /** The scale that the latest frame began with. */
    public double frameScale() {
        return frameScale;
    }

    public void setScale(double scale) {
        if (!(scale >= 0) || Double.isInfinite(scale)) {
            throw new IllegalArgumentException("the time scale is " + scale + "; allowed: a finite number, 0 or more");
        }
        this.scale = Math.abs(scale); // of -0
    }

    public void beginFrame(boolean paused) {
        frame++;
        if (scale != frameScale) {
            frameScale = scale;
            gameFramesBeforeScale = gameFrames;
            framesAtScale = 0;
        }
        if (!paused) {
            gameFrames = Math.min(gameFramesBeforeScale + ++framesAtScale * scale, Double.MAX_VALUE);
        }
    }

    /** In frames. */
    double now(TimeBase base) {
        return base == TimeBase.GAME ? gameFrames : (double) frame;
    }
}

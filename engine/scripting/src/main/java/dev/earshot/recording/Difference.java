package dev.earshot.recording;

/** The first difference between a frame and its recording: {@code what} differs, and both values. */
public record Difference(long frame, String what, String recorded, String now) {
    @Override
    public String toString() {
        return "frame " + frame + " differs: " + what + "\n    recorded: " + recorded + "\n    now:      " + now;
    }
}

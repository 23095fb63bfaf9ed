package dev.earshot.recording;

/** The first way in which a frame is not as it was recorded: {@code what} it is, and both values. */
public record Difference(long frame, String what, String recorded, String now) {
    @Override
    public String toString() {
        return "frame " + frame + " differs: " + what + "\n    recorded: " + recorded + "\n    now:      " + now;
    }
}

package dev.earshot.game;

import java.util.List;
import java.util.OptionalLong;

/** How a replay came out. {@code toString()} is the whole report, with what differs. Not for implementing. */
public interface ReplayResult {
    /** Whether every frame was the same as in the recording. */
    default boolean same() {
        return differingFrame().isEmpty();
    }

    /**
     * The frame at which the replay stopped. Loading and {@code start} are frame 0, and what a host does between two frames
     * counts with the second.
     */
    OptionalLong differingFrame();

    /** The last frame that was run. */
    long lastFrame();

    /** Whether the file ended early, as after a crash. All its whole frames were replayed. */
    boolean cutShort();

    /** The recorded game's files that now have other content, or are no longer read. */
    List<String> changedFiles();
}

package dev.earshot.recording.format;

import dev.earshot.common.internal.Text;
import java.nio.file.Path;

/** A file that cannot be recorded to or replayed. The message names it, and is written for the user. */
public final class RecordingException extends Exception {
    private static final long serialVersionUID = 1;

    public RecordingException(Path file, String why) {
        super(Text.oneLine(file.toString()) + ": " + why);
    }
}

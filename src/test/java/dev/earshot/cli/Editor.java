package dev.earshot.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Changes the files of a game that is being played. */
final class Editor {
    private Editor() {}

    /** In one step. A plain write empties the file first, and a test that stalled there would have that reloaded. */
    static void save(Path file, String text) throws IOException {
        Files.move(Files.writeString(file.resolveSibling(".draft"), text), file, ATOMIC_MOVE);
    }
}

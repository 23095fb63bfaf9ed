package dev.earshot.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

final class Games {
    static final Path RESOURCES = Path.of(System.getProperty("earshot.root"), "src/test/resources");
    static final Path PARLOUR = RESOURCES.resolve("games/parlour");

    private Games() {}

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}

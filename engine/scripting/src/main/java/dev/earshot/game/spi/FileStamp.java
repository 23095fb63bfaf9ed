package dev.earshot.game.spi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Identifies one version of a file. {@code identity} reveals its replacement by a file of the same size and time. */
public record FileStamp(
        long size, FileTime modified, @Nullable Object identity) {
    static final FileStamp MISSING = new FileStamp(-1, FileTime.fromMillis(0), null);

    static FileStamp of(Path file) {
        try {
            return of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException missing) {
            return MISSING;
        }
    }

    public static FileStamp of(BasicFileAttributes file) {
        return new FileStamp(file.size(), file.lastModifiedTime(), file.fileKey());
    }
}

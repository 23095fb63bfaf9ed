package dev.earshot.server.reload;

import dev.earshot.game.spi.FileStamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files of a game's {@code client/} folder, except those that editors, systems, npm and Earshot itself leave there. */
final class ClientFiles {
    private static final Pattern IGNORED = Pattern.compile(
            "node_modules|\\..*|#.*#|.*~|4913|Thumbs\\.db|.*___jb_\\w+___|.*\\.(sw[a-p]|swx|tmp|temp|bak|orig|crswap|kate-swp)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final Path folder;
    private final Predicate<Path> writtenByUs;

    ClientFiles(Path gameFolder, Predicate<Path> writtenByUs) {
        folder = gameFolder.resolve("client");
        this.writtenByUs = writtenByUs;
    }

    Map<Path, FileStamp> scan() {
        var stamps = new HashMap<Path, FileStamp>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
                return isWatched(each) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path each, BasicFileAttributes attributes) {
                if (isWatched(each) && !writtenByUs.test(each)) {
                    stamps.put(each, FileStamp.of(attributes));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path each, IOException goneOrUnreadable) {
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path each, IOException goneOrUnreadable) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException onlyIfTheVisitorThrows) {
            throw new UncheckedIOException(onlyIfTheVisitorThrows);
        }
        return stamps;
    }

    private static boolean isWatched(Path path) {
        return !IGNORED.matcher(path.getFileName().toString()).matches();
    }
}

package dev.earshot.server.reload;

import dev.earshot.game.mods.ModChoice;
import dev.earshot.game.mods.ModFolder;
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

/**
 * The files in the {@code client/} folders of a game and its mods, except those that editors, systems, npm and Earshot
 * itself leave there.
 */
final class ClientFiles {
    private static final Pattern IGNORED = Pattern.compile(
            "node_modules|\\..*|#.*#|.*~|4913|Thumbs\\.db|.*___jb_\\w+___|.*\\.(sw[a-p]|swx|tmp|temp|bak|orig|crswap|kate-swp)",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private final Path gameFolder;
    private final ModChoice mods;
    private final Predicate<Path> writtenByUs;

    ClientFiles(Path gameFolder, ModChoice mods, Predicate<Path> writtenByUs) {
        this.gameFolder = gameFolder;
        this.mods = mods;
        this.writtenByUs = writtenByUs;
    }

    Map<Path, FileStamp> scan() {
        var stamps = new HashMap<Path, FileStamp>();
        scan(gameFolder.resolve("client"), stamps);
        ModFolder.findForWatching(gameFolder, mods)
                .values()
                .forEach(mod -> scan(mod.path().resolve("client"), stamps));
        return stamps;
    }

    private void scan(Path folder, Map<Path, FileStamp> stamps) {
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
    }

    private static boolean isWatched(Path path) {
        return !IGNORED.matcher(path.getFileName().toString()).matches();
    }
}

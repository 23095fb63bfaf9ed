package dev.earshot.script.typescript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Translations on the disk, each named by the hash of its TypeScript, and the transformer's library. Processes share the
 * folder. Without it all still works, only more slowly. Any thread.
 */
final class TranslationCache {
    /** Change the number with the transformer's options, or with the layout: the map's line, the code, and {@link #END}. */
    private static final String ENDING = "-" + Swc.VERSION + "-1.js";

    /** Shows that an entry is whole. */
    private static final String END = "\n// end\n";

    private static final Duration KEPT = Duration.ofDays(30);

    private final @Nullable Path folder;

    TranslationCache(@Nullable Path folder) {
        this.folder = folder;
    }

    static TranslationCache ofUser(Map<String, String> environment) {
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        Optional<Path> caches = Stream.of(
                        environment.getOrDefault("XDG_CACHE_HOME", ""),
                        environment.getOrDefault("LOCALAPPDATA", ""),
                        home + "/.cache")
                .map(Path::of)
                .filter(Path::isAbsolute)
                .findFirst();
        boolean off = caches.isEmpty() || "off".equals(environment.get("EARSHOT_CACHE"));
        return new TranslationCache(off ? null : caches.get().resolve("earshot").resolve("typescript"));
    }

    Optional<Translation> find(String text) {
        if (folder == null) {
            return Optional.empty();
        }
        try {
            String entry = Files.readString(folder.resolve(nameFor(text)));
            int mapEnd = entry.indexOf('\n');
            int codeEnd = entry.length() - END.length();
            return entry.endsWith(END) && mapEnd < codeEnd
                    ? Optional.of(new Translation(entry.substring(mapEnd + 1, codeEnd), entry.substring(0, mapEnd)))
                    : Optional.empty();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    void store(String text, Translation translation) {
        try {
            if (folder != null) {
                String entry = translation.sourceMap() + "\n" + translation.code() + END;
                write(folder.resolve(nameFor(text)), entry.getBytes(UTF_8));
            }
        } catch (IOException notWritable) {
            // Then it is translated again at the next start.
        }
    }

    /** Where the library is, or can be written. This makes the folder, so it comes before any {@link #store}. */
    Path placeForLibrary(String name) throws IOException {
        if (folder != null && (folder.toFile().mkdirs() || Files.isDirectory(folder)) && Files.isWritable(folder)) {
            return folder.resolve(name);
        }
        Path temporary = Files.createTempDirectory("earshot-");
        temporary.toFile().deleteOnExit();
        temporary.resolve(name).toFile().deleteOnExit();
        return temporary.resolve(name);
    }

    /** An old entry that is still needed is simply made again. */
    void removeOldEntries() {
        if (folder == null) {
            return;
        }
        long oldest = System.currentTimeMillis() - KEPT.toMillis();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*.{js,part}")) {
            for (Path entry : entries) {
                if (entry.toFile().lastModified() < oldest) {
                    Files.deleteIfExists(entry);
                }
            }
        } catch (IOException notWritable) {
            // They only take room.
        }
    }

    /** No other process sees the file until it is whole. */
    static void write(Path file, byte[] bytes) throws IOException {
        Path part =
                file.resolveSibling(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        try {
            Files.move(Files.write(part, bytes, CREATE_NEW), file, ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(part);
            throw e;
        }
    }

    private static String nameFor(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8))) + ENDING;
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}

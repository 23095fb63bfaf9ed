package dev.earshot.cli.export;

import dev.earshot.common.internal.Text;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * An export in the making. Closing it before {@link #finish} removes all that it wrote.
 *
 * <pre>
 * DIR/ID                the launcher; ID.cmd on Windows
 * DIR/earshot-files/    game/, runtime/, lib/, bin/, the notices, and export.properties
 * </pre>
 */
public final class Export implements AutoCloseable {
    private static final String FILES = "earshot-files";
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final int MAX_NAME_LENGTH = 60;

    private final Path folder;
    private final Path files;
    private final Consumer<String> notes;

    /** The folders that this export has made, the innermost first. */
    private final Deque<Path> made = new ArrayDeque<>();

    /** Writes nothing yet. Throws if {@code folder} is anything but missing or empty. */
    public Export(Path folder, Consumer<String> notes) throws IOException {
        this.folder = folder;
        this.notes = notes;
        files = folder.toAbsolutePath().resolve(FILES);
        if (Files.isDirectory(folder)) {
            try (var entries = Files.list(folder)) {
                if (entries.findAny().isPresent()) {
                    throw new IOException("it is not empty; allowed: a new or an empty folder");
                }
            }
        } else if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException("it is not a folder; allowed: a new or an empty folder");
        }
    }

    static boolean isOne(Path folder) {
        return Files.exists(folder.resolve(FILES).resolve(ExportedGame.FILE));
    }

    /** A name that needs no quoting in a shell, and is not hidden. */
    static String fileNameFor(String id) {
        String name = id.replaceAll("[^\\p{L}\\p{N}._-]+", "-")
                .replaceFirst("^[.-]*(.{0," + MAX_NAME_LENGTH + "}).*", "$1")
                .replaceFirst("[.-]+$", "");
        return name.isEmpty() || name.equalsIgnoreCase(FILES) ? "game" : name;
    }

    /** Returns the copy's main script. */
    public Path addGame(GameCopy game) throws IOException {
        notes.accept("copying the game: " + game.summary());
        makeFolders(files);
        return game.writeIn(files.resolve("game"), notes);
    }

    private void makeFolders(Path innermost) throws IOException {
        Path parent = innermost.getParent();
        if (parent != null && !Files.exists(parent)) {
            makeFolders(parent);
        }
        made.push(Files.createDirectory(innermost));
    }

    /** The compiler's jars are not copied, since they become part of the runtime. */
    public void addEarshot() throws IOException {
        notes.accept("copying Earshot and its libraries");
        Path distribution = distribution();
        for (String part : List.of("THIRD-PARTY.md", "licenses", "bin/jvm.sh", "bin/command.sh", "bin/jvm.cmd")) {
            FileTrees.copy(distribution.resolve(part), files.resolve(part));
        }
        try (var jars = Files.newDirectoryStream(distribution.resolve("lib"), "*.jar")) {
            for (Path jar : jars) {
                FileTrees.copy(jar, files.resolve(distribution.relativize(jar)));
            }
        }
    }

    private static Path distribution() throws IOException {
        var code = Export.class.getProtectionDomain().getCodeSource().getLocation();
        Path distribution =
                Path.of(URI.create(code.toString())).resolve("../..").normalize();
        if (!Files.isDirectory(distribution.resolve("export"))) {
            throw new IOException("this Earshot is not in a distribution's folder; start it with the earshot command");
        }
        return distribution;
    }

    public void addRuntime() throws IOException, InterruptedException {
        notes.accept("linking a Java runtime, which takes some seconds");
        Path runtime = files.resolve("runtime");
        Path scratch = Files.createDirectory(files.resolve("scratch"));
        LinkedRuntime.makeMovable(runtime, scratch);
        FileTrees.remove(scratch);
        // An archive of the JDK's own classes, as the JDK had. Unlike the start-up cache's, it survives any copying.
        Process dump = new ProcessBuilder(runtime.resolve("bin/java").toString(), "-Xshare:dump")
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        if (dump.waitFor() != 0) {
            throw new IOException("the linked runtime ended with status " + dump.exitValue());
        }
    }

    /** Writes the launcher, which is last so that half an export has none. Returns a line for the user. */
    public String finish(String id, Path game) throws IOException {
        String name = fileNameFor(id);
        String ending = WINDOWS ? ".cmd" : "";
        new ExportedGame(name, game).writeTo(files);
        long megabytes = Math.round(FileTrees.bytesIn(files) / 1e6);
        Path launcher = Files.copy(distribution().resolve("export/launcher" + ending), folder.resolve(name + ending));
        made.clear();
        if (!launcher.toFile().setExecutable(true, false)) {
            notes.accept("this disk cannot mark " + Text.quote(launcher.toString()) + " as a program");
        }
        return Text.oneLine("Exported " + megabytes + " MB for " + System.getProperty("os.name") + " on "
                + System.getProperty("os.arch") + ". To play, start " + launcher);
    }

    @Override
    public void close() throws IOException {
        for (Path each : made) {
            if (each.equals(files)) {
                FileTrees.remove(each);
            } else {
                Files.delete(each);
            }
        }
    }
}

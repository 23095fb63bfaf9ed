package dev.earshot.tools;

import static dev.earshot.game.spi.ScriptNames.MAIN;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.spi.TemplateFiles;
import dev.earshot.game.LoadException;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ScriptNames;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the scripts of a game that its main script does not import: its tests and its client's. */
public final class GameFolder {

    private static final String TEST = ".test.js";
    private static final String CLIENT = "client";

    private final Path folder;
    private final String main;

    /** Throws {@link LoadException} if {@code game} is not one. */
    public GameFolder(Path game) {
        try (GameFiles files = GameFiles.at(game)) {
            main = files.main();
            folder = files.folder();
        }
    }

    public static boolean isTest(Path file) {
        return ScriptNames.asJavaScript(file.toString())
                .toLowerCase(Locale.ROOT)
                .endsWith(TEST);
    }

    /** The game that a test file belongs to: {@code pong.js} for {@code pong.test.js}, if no folder above it is one. */
    public static GameFolder ofTest(Path file) {
        Path real;
        try {
            real = file.toRealPath();
        } catch (IOException e) {
            return new GameFolder(file); // which says what is wrong with the path
        }
        for (Path above = real.getParent(); above != null; above = above.getParent()) {
            if (ScriptNames.mainIn(above).isPresent()) {
                return new GameFolder(above);
            }
        }
        String name = real.getFileName().toString();
        String oneFile = name.substring(0, name.length() - TEST.length()) + ".js";
        return ScriptNames.find(oneFile, twin -> Files.isRegularFile(real.resolveSibling(twin)))
                .map(found -> new GameFolder(real.resolveSibling(found)))
                .orElseThrow(() ->
                        new LoadException(Text.oneLine(file + ": this test belongs to no game; allowed: one with a "
                                + MAIN + " in its folder or above, or with " + oneFile + " beside it")));
    }

    public Path mainScript() {
        return folder.resolve(main);
    }

    /** A file's name within the game. */
    public String nameOf(Path file) {
        try {
            return TemplateFiles.nameOf(folder.relativize(file.toRealPath()));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** In the order of their names. One-file games may share a folder, so each has only the test of its own name. */
    public List<String> tests() {
        if (!isWholeFolder()) {
            return ScriptNames.find(ownTest(), this::has).stream().toList();
        }
        return scriptsUnder(folder).stream()
                .filter(name -> isTest(Path.of(name)))
                .toList();
    }

    /** Where {@link #tests} looks, in words. */
    public String describeTestLocation() {
        return Text.oneLine(
                isWholeFolder()
                        ? "*" + TEST + " or *.test.ts in " + folder + ", outside " + CLIENT + "/ and node_modules/"
                        : folder.resolve(ownTest()).toString());
    }

    private boolean isWholeFolder() {
        return ScriptNames.asJavaScript(main).equals(MAIN);
    }

    private boolean has(String name) {
        return Files.exists(folder.resolve(name));
    }

    private String ownTest() {
        return main.substring(0, main.lastIndexOf('.')) + TEST;
    }

    /** The scripts that are neither tests nor the client's. A one-file game's folder may hold other games. */
    public List<String> gameScripts() {
        return isWholeFolder()
                ? scriptsUnder(folder).stream()
                        .filter(name -> !isTest(Path.of(name)))
                        .toList()
                : List.of(main);
    }

    public List<String> clientScripts() {
        return Files.isDirectory(folder.resolve(CLIENT)) ? scriptsUnder(folder.resolve(CLIENT)) : List.of();
    }

    private List<String> scriptsUnder(Path top) {
        var names = new ArrayList<String>();
        try {
            Files.walkFileTree(top, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) {
                    return path.equals(top) || !isLeftOut(path)
                            ? FileVisitResult.CONTINUE
                            : FileVisitResult.SKIP_SUBTREE;
                }

                @Override
                public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
                    String name = TemplateFiles.nameOf(folder.relativize(path));
                    if (!isLeftOut(path) && isListed(name)) {
                        names.add(name);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path path, IOException e) {
                    if (path.equals(top) || !isLeftOut(path)) {
                        throw unreadable(path, e);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw unreadable(top, e);
        }
        return names.stream().sorted().toList();
    }

    /** TypeScript that has been compiled in place never runs, since its twin does. */
    private boolean isListed(String name) {
        String twin = ScriptNames.asJavaScript(name);
        return twin.toLowerCase(Locale.ROOT).endsWith(".js") && (twin.equals(name) || !has(twin));
    }

    /** Hidden files include those that macOS and editors leave beside real ones. */
    private boolean isLeftOut(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.equals("node_modules") || path.equals(folder.resolve(CLIENT));
    }

    private static LoadException unreadable(Path path, IOException e) {
        return new LoadException(Text.oneLine(path + ": cannot be read (" + FileErrors.reasonOf(e) + ")"));
    }
}

package dev.earshot.cli.export;

import static dev.earshot.cli.export.GameTree.join;
import static dev.earshot.game.mods.ModFolder.MODS;

import dev.earshot.common.internal.Text;
import dev.earshot.game.mods.InstalledMod;
import dev.earshot.game.mods.ModChoice;
import dev.earshot.game.mods.ModSet;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.ScriptNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What an export carries of a game: its own files, its mods, and the packages that they and their clients use. */
public final class GameCopy {
    private static final String CLIENT = "client";
    private static final Pattern IN_A_CLIENT = Pattern.compile("(" + MODS + "/[^/]+/)?" + CLIENT + "/.*");

    /** As {@code vite.config.js}, which imports the tools that build a client. */
    private static final Pattern TOOL_SETTINGS = Pattern.compile(".*\\.config\\.\\w+");

    /** What, besides scripts, an author expects to ship. */
    private static final Pattern USUAL_FILES = Pattern.compile("(" + CLIENT + "|templates|" + MODS + "|(.*/)?"
            + GameTree.PACKAGES + ")/.*|" + Pattern.quote(ImportWalk.MANIFEST));

    private final GameTree tree;
    private final Path folder;
    private final String folderName;
    private final String main;
    private final List<String> mods = new ArrayList<>();
    private final ImportWalk imports;

    /** Reads the game, and writes nothing. The copy will have the chosen mods, and no others, in its {@code mods/}. */
    public GameCopy(Path game, ModChoice choice) throws IOException {
        try (GameFiles files = GameFiles.at(game).withMods(choice)) {
            folder = files.folder();
            folderName = files.folderName();
            main = files.main();
            tree = new GameTree(folder);
            imports = new ImportWalk(tree, files.mods());
            tree.mount(CLIENT, folder.resolve(CLIENT));
            mountMods(files.mods());
            addOwnFiles();
            followImports();
        }
    }

    private void mountMods(ModSet all) throws IOException {
        tree.mount(MODS, folder.resolve(MODS));
        for (InstalledMod mod : all.all()) {
            String name = GameTree.folderOf(mod.place().prefix());
            if (mod.runs()) {
                tree.mount(name, mod.folder());
                tree.mount(join(name, CLIENT), mod.folder().resolve(CLIENT));
                mods.add(name);
            } else {
                tree.skip(name);
            }
        }
    }

    /** A one-file game's folder may hold anything else, such as other games. */
    private void addOwnFiles() throws IOException {
        for (String name : isWholeFolder() ? List.of("") : List.of("templates", CLIENT, ImportWalk.MANIFEST)) {
            tree.add(name);
        }
        for (String mod : mods) {
            tree.add(mod);
        }
    }

    private boolean isWholeFolder() {
        return ScriptNames.asJavaScript(main).equals(ScriptNames.MAIN);
    }

    private void followImports() throws IOException {
        for (String name : tree.files()) {
            if (IN_A_CLIENT.matcher(name).matches()
                    && !TOOL_SETTINGS.matcher(name).matches()) {
                if (ImportWalk.isCode(name)) {
                    imports.fromScript(name);
                } else if (name.endsWith(".html") || name.endsWith(".css")) {
                    imports.fromPage(name);
                }
            }
        }
        imports.fromScript(main);
        for (String mod : mods) {
            imports.fromScript(join(mod, ScriptNames.MAIN));
        }
    }

    String summary() {
        return Text.count(tree.files().size(), "file") + ", " + Text.count(mods.size(), "mod") + " and "
                + Text.count(imports.packageCount(), "package");
    }

    /** Returns the copy's main script. The folder keeps its name, which is the id of a game that sets none. */
    Path writeIn(Path parent, Consumer<String> notes) throws IOException {
        Path copy = parent.resolve(folderName);
        for (String link : tree.writeTo(copy)) {
            notes.accept("the link " + Text.quote(link) + " is left out, since the export lacks what it leads to");
        }
        if (!isWholeFolder() && !imports.computing().isEmpty()) {
            notes.accept("files that " + Text.quoteAll(imports.computing()) + " may import by a computed name are left"
                    + " out; to carry all of a game's folder, call its main script main.js");
        }
        List<String> others = tree.files().stream()
                .filter(name ->
                        !ImportWalk.isCode(name) && !USUAL_FILES.matcher(name).matches())
                .toList();
        if (isWholeFolder() && !others.isEmpty()) {
            notes.accept(
                    "check that these files, which the export also holds, are not private: " + Text.quoteAll(others));
        }
        return copy.resolve(main);
    }
}

package dev.earshot.game.spi;

import dev.earshot.entity.spi.TemplateFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Which files are scripts, and which file a name stands for. Names have {@code /} between their parts. */
public final class ScriptNames {
    /** The script that a game's folder starts from, which may also be its TypeScript twin. */
    public static final String MAIN = "main.js";

    private ScriptNames() {}

    public static boolean isScript(String name) {
        return endsWith(name, ".js") || endsWith(name, ".mjs") || isTypeScript(name);
    }

    /** A file of declarations is not, as it has nothing to run. */
    public static boolean isTypeScript(String name) {
        return (endsWith(name, ".ts") && !endsWith(name, ".d.ts"))
                || (endsWith(name, ".mts") && !endsWith(name, ".d.mts"));
    }

    /** Whether the file lies in an installed package, and so is not the author's. */
    public static boolean isInstalled(String name) {
        return name.startsWith("node_modules/") || name.contains("/node_modules/");
    }

    /** {@code a.js} for {@code a.ts}; any other name as it is. */
    public static String asJavaScript(String name) {
        return isTypeScript(name) ? name.substring(0, name.length() - 2) + "js" : name;
    }

    /** The file that a name stands for. {@code a.js} and {@code a.ts} are twins: either name finds the first that exists. */
    public static Optional<String> find(String name, Predicate<String> exists) {
        return twinsOf(name).stream().filter(exists).findFirst();
    }

    /** As {@link #find}, but as for a bundler, the ending may be left out, and so may a folder's {@code index.js}. */
    public static Optional<String> findWithoutEnding(String name, Predicate<String> exists) {
        var candidates = new ArrayList<>(twinsOf(name));
        if (!isScript(name) || endsWith(name, ".js")) { // a folder may be called "rot.js"
            candidates.addAll(twinsOf(name + ".js"));
            candidates.addAll(twinsOf(name.isEmpty() ? "index.js" : name + "/index.js"));
        }
        return candidates.stream().filter(exists).findFirst();
    }

    /** The name of a game's main script, if {@code folder} has one. */
    public static Optional<String> mainIn(Path folder) {
        return find(MAIN, name -> Files.isRegularFile(folder.resolve(name)));
    }

    /** The name that {@code path} gives when the file {@code from} uses it. */
    public static String beside(String from, String path) {
        return TemplateFiles.nameOf(Path.of(from).resolveSibling(path).normalize());
    }

    private static List<String> twinsOf(String name) {
        if (isTypeScript(name)) {
            return List.of(asJavaScript(name), name);
        }
        String typeScript = isScript(name) ? name.substring(0, name.length() - 2) + "ts" : "";
        return isTypeScript(typeScript) ? List.of(name, typeScript) : List.of(name);
    }

    private static boolean endsWith(String name, String ending) {
        return name.toLowerCase(Locale.ROOT).endsWith(ending);
    }
}

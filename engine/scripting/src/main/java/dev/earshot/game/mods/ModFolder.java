package dev.earshot.game.mods;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.game.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A folder with a {@code mod.json}. Wherever it is, its files count as the game's, with names that begin with
 * {@code prefix}, as in {@code mods/frost/}.
 *
 * @param path with links resolved
 * @param inGame whether the game's own {@code mods/} has it
 */
public record ModFolder(String prefix, Path path, boolean inGame) {
    public static final String MODS = "mods";
    public static final String MANIFEST = "mod.json";

    /** The game's own by name, and then the chosen ones; each by its prefix. Throws {@link LoadException}. */
    public static Map<String, ModFolder> find(Path game, ModChoice choice) {
        Set<Path> seen = new HashSet<>();
        Map<String, ModFolder> found = new LinkedHashMap<>();
        List<Path> own = modsIn(game.resolve(MODS));
        List<Path> all = new ArrayList<>(own);
        choice.collections().forEach(collection -> all.addAll(modsIn(collection)));
        all.addAll(choice.folders());
        for (int i = 0; i < all.size(); i++) {
            Path real = realPathOf(all.get(i));
            boolean inGame = i < own.size();
            String name = MODS + "/" + (inGame ? all.get(i) : real).getFileName();
            String free = name;
            for (int number = 2;
                    !inGame && (found.containsKey(free + "/") || Files.exists(game.resolve(free)));
                    number++) {
                free = name + "~" + number;
            }
            if (seen.add(real)) {
                var mod = new ModFolder(free + "/", real, inGame);
                found.put(mod.prefix, mod);
            }
        }
        return found;
    }

    /** As {@link #find}, but none where that throws. A load says why, if it lasts. */
    public static Map<String, ModFolder> findForWatching(Path game, ModChoice choice) {
        try {
            return find(game, choice);
        } catch (LoadException notFound) {
            return Map.of();
        }
    }

    public static boolean isMod(Path folder) {
        return Files.isRegularFile(folder.resolve(MANIFEST));
    }

    private static List<Path> modsIn(Path collection) {
        return foldersIn(collection).stream().filter(ModFolder::isMod).toList();
    }

    /** By name, without the hidden ones; none if {@code collection} is no folder. */
    public static List<Path> foldersIn(Path collection) {
        if (!Files.isDirectory(collection)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(collection)) {
            return entries.filter(path -> Files.isDirectory(path)
                            && !path.getFileName().toString().startsWith("."))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            throw unreadable(collection, e);
        }
    }

    private static Path realPathOf(Path mod) {
        if (!isMod(mod)) {
            throw new LoadException(
                    Text.oneLine(mod + ": " + (Files.isDirectory(mod) ? "has no " + MANIFEST : "no such folder")
                            + "; allowed for a mod: a folder with a " + MANIFEST));
        }
        try {
            return mod.toRealPath();
        } catch (IOException e) {
            throw unreadable(mod, e);
        }
    }

    private static LoadException unreadable(Path folder, IOException e) {
        return new LoadException(Text.oneLine(folder + ": cannot be read (" + FileErrors.reasonOf(e) + ")"));
    }

    /** The prefix that a file would have if it were a mod's; "" if it cannot be. */
    public static String prefixOf(String file) {
        return file.startsWith(MODS + "/") ? file.substring(0, file.indexOf('/', MODS.length() + 1) + 1) : "";
    }

    /** Where one of its files is. */
    public Path resolve(String file) {
        return path.resolve(file.substring(prefix.length())).normalize();
    }
}

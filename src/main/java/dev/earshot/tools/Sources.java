package dev.earshot.tools;

import dev.earshot.common.internal.TextFiles;
import dev.earshot.entity.internal.Disk;
import dev.earshot.game.internal.GameFiles;
import dev.earshot.tools.Mentions.Mention;
import dev.earshot.tools.Mentions.Role;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** Some of a game's scripts and all that they import, read as text. */
final class Sources {
    private final Set<String> names;
    private final List<Mention> mentions = new ArrayList<>();

    Sources(GameFiles files, Collection<String> roots) {
        names = new LinkedHashSet<>(roots);
        Set<String> met = new LinkedHashSet<>(roots);
        for (Queue<String> unread = new ArrayDeque<>(roots); !unread.isEmpty(); ) {
            String name = unread.remove();
            try {
                List<Mention> found = Mentions.in(name, TextFiles.decode(files.read(name)));
                names.add(name);
                mentions.addAll(found);
                importsOf(name, found).stream().filter(met::add).forEach(unread::add);
            } catch (IOException unreadable) {
                // That is a fault of the import, which linking reports.
            }
        }
    }

    private static List<String> importsOf(String importer, List<Mention> found) {
        var imported = new ArrayList<String>();
        for (Mention mention : found) {
            String path = mention.name();
            if (mention.role() == Role.IMPORTED && path.startsWith(".") && !path.endsWith(".json")) {
                try {
                    imported.add(
                            Disk.nameOf(Path.of(importer).resolveSibling(path).normalize()));
                } catch (InvalidPathException notAPath) {
                    // As above.
                }
            }
        }
        return imported;
    }

    Set<String> names() {
        return names;
    }

    List<Mention> mentions() {
        return mentions;
    }

    List<String> named(Role role) {
        return mentions.stream()
                .filter(mention -> mention.role() == role)
                .map(Mention::name)
                .distinct()
                .toList();
    }
}

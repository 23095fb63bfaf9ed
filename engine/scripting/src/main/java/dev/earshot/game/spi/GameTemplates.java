package dev.earshot.game.spi;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.TemplateFile;
import dev.earshot.game.LoadException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Finds a game's template files. */
public final class GameTemplates {
    public static final String FOLDER = "templates";

    private GameTemplates() {}

    /**
     * The game's own, or with its {@code prefix} a mod's. Throws {@link LoadException}, with a line for each file that
     * cannot be read.
     */
    public static List<TemplateFile> read(GameFiles files, String prefix, Limits limits) {
        List<TemplateFile> found = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        try {
            for (String name : files.templates(prefix)) {
                try {
                    found.add(TemplateFile.of(name, files.read(name, limits.get(Limit.TEMPLATE_BYTES))));
                } catch (IOException e) {
                    unreadable.add(fault(name, e));
                }
            }
        } catch (IOException e) {
            unreadable.add(fault(prefix + FOLDER, e));
        }
        if (!unreadable.isEmpty()) {
            throw new LoadException(String.join("\n", unreadable));
        }
        return found;
    }

    /** What to add to the error for an unknown template; empty unless the game has a folder such as {@code Templates}. */
    public static String hintOnUnknown(GameFiles files) {
        return files.misnamedTemplateFolders().stream()
                .map(name -> "; the folder " + Text.quote(name) + " is not read: rename it to " + Text.quote(FOLDER))
                .collect(Collectors.joining());
    }

    private static String fault(String name, IOException e) {
        return Text.oneLine(name + ": cannot be read: " + FileErrors.reasonOf(e));
    }
}

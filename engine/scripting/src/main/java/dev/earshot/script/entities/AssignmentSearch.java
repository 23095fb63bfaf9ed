package dev.earshot.script.entities;

import dev.earshot.script.modules.ModuleFiles;
import dev.earshot.script.spi.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds the lines that assign to a property. A bad value is noticed only after its frame, and to know which line stored
 * it would slow every store, so the scripts' text is searched.
 */
final class AssignmentSearch {
    private static final int MAX_SHOWN = 8;
    private static final String OPERATOR = "\\s*(?:(?:[-+*/%&|^]|\\*\\*|&&|\\|\\||\\?\\?)?=(?!=)|\\+\\+|--)";

    private final ModuleFiles modules;
    private final Map<String, String> found = new HashMap<>();

    AssignmentSearch(ModuleFiles modules) {
        this.modules = modules;
    }

    /** As in {@code .text is assigned at hud.js:4, hud.js:9}; or "" if no line does. */
    String assignmentsTo(String property) {
        return found.computeIfAbsent(property, this::search);
    }

    private String search(String property) {
        Pattern assignment = Pattern.compile("\\." + Pattern.quote(property) + OPERATOR);
        List<String> places = new ArrayList<>();
        for (Script script : modules.scripts.own()) {
            assignment
                    .matcher(script.code())
                    .results()
                    .map(match -> script.placeOf(match.start()).toString())
                    .distinct()
                    .forEach(places::add);
        }
        int more = places.size() - MAX_SHOWN;
        String shown = more > 0
                ? String.join(", ", places.subList(0, MAX_SHOWN)) + " and " + more + " more"
                : String.join(", ", places);
        return places.isEmpty() ? "" : "." + property + " is assigned at " + shown;
    }
}

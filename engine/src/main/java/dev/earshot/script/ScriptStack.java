package dev.earshot.script;

import dev.earshot.bus.internal.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** The frames of a stack that are in the game's own scripts, innermost first, named as the author names them. */
final class ScriptStack {
    private static final int MOST_FRAMES = 10;
    private static final Pattern GAME_FOLDER = Pattern.compile("[/\\\\]\\(game\\)[/\\\\]");
    private static final Pattern FRAME = Pattern.compile(GAME_FOLDER + "(.+?:\\d+)(:\\d+)?\\)?$");

    private final List<String> lines = new ArrayList<>();
    private @Nullable String location;
    private String last = "";
    private int repeats;

    private ScriptStack() {}

    /** From the text of an error's {@code stack}. */
    static ScriptStack parse(String stack) {
        var parsed = new ScriptStack();
        stack.lines().filter(line -> line.startsWith("    at ")).forEach(line -> parsed.add(line.strip()));
        return parsed;
    }

    static ScriptStack of(@Nullable PolyglotException thrown) {
        var stack = new ScriptStack();
        if (thrown != null) {
            for (PolyglotException.StackFrame frame : thrown.getPolyglotStackTrace()) {
                SourceSection at = frame.getSourceLocation();
                if (at != null) {
                    String place = at.getSource().getPath() + ":" + at.getStartLine();
                    String name = frame.getRootName();
                    stack.add("at " + (name == null || name.startsWith(":") ? place : name + " (" + place + ")"));
                }
                if (stack.lines.size() == MOST_FRAMES || stack.repeats == MOST_FRAMES) {
                    break;
                }
            }
        }
        return stack;
    }

    private void add(String frame) {
        Matcher place = FRAME.matcher(frame);
        if (!place.find()) {
            return;
        }
        location = location == null ? place.group(1) : location;
        String shown = withoutFolder(frame);
        if (shown.equals(last)) {
            repeats++;
            lines.set(lines.size() - 1, shown + ", again and again");
        } else {
            lines.add(shown);
            last = shown;
        }
    }

    /** Turns the paths that modules have inside the engine into names within the game's folder. */
    static String withoutFolder(String text) {
        return GAME_FOLDER.matcher(text).replaceAll("");
    }

    /** As in {@code ship.js:12}. */
    @Nullable
    String location() {
        return location;
    }

    Report report(String message) {
        return reportAt(message, location);
    }

    Report reportAt(String message, @Nullable String place) {
        return Report.of(message, place).withDetails(String.join("\n", lines));
    }
}

package dev.earshot.script.errors;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.game.spi.ScriptNames;
import dev.earshot.script.modules.LoadedScripts;
import dev.earshot.script.modules.ModuleFiles;
import dev.earshot.script.spi.Place;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** The frames of a stack that are in the game's own scripts, innermost first, named as the author names them. */
public final class ScriptStack {
    /** Of all frames, ours included. */
    public static final int MAX_FRAMES = 24;

    private static final Pattern GAME_FOLDER = Pattern.compile("[/\\\\]\\(game\\)[/\\\\]");
    private static final Pattern FRAME = Pattern.compile(
            "(?:\\b[A-Z]:)?" + GAME_FOLDER + "(.+?):(\\d{1,9})(?::(\\d{1,9}))?(?=\\)?$)", Pattern.MULTILINE);

    /** A frame of ours that calls a receiver or a component. */
    private static final Pattern CALLER = Pattern.compile("^at (?:\\w+\\.)?(?:callReceivers|updateComponents) ");

    private final List<String> lines = new ArrayList<>();
    private final List<String> filesOfThisCall = new ArrayList<>();
    private boolean leftThisCall;
    private @Nullable String innermost;
    private @Nullable String innermostOfAuthor;
    private String last = "";

    private ScriptStack() {}

    /** From the text of an error's {@code stack}. */
    public static ScriptStack parse(String stack) {
        return new ScriptStack().addAll(stack);
    }

    /** Rewrites the frames of a stack that GraalJS has written. */
    public static String withAuthorsPlaces(String frames, LoadedScripts scripts) {
        return FRAME.matcher(frames).replaceAll(frame -> {
            int column = frame.group(3) == null ? 1 : Integer.parseInt(frame.group(3));
            Place place = scripts.placeOf(fileOf(frame), Integer.parseInt(frame.group(2)), column);
            return Matcher.quoteReplacement(ModuleFiles.GAME + place + ":" + place.column());
        });
    }

    private static String fileOf(MatchResult frame) {
        return frame.group(1).replace(File.separatorChar, '/');
    }

    public static ScriptStack of(LoadedScripts scripts, @Nullable PolyglotException thrown) {
        var stack = new ScriptStack();
        if (thrown != null) {
            StreamSupport.stream(thrown.getPolyglotStackTrace().spliterator(), false)
                    .filter(PolyglotException.StackFrame::isGuestFrame)
                    .limit(MAX_FRAMES)
                    .forEach(frame -> stack.add(scripts, frame.getRootName(), frame.getSourceLocation()));
        }
        return stack;
    }

    /** A place, and then the {@code stack} of the calls that led there. */
    public static ScriptStack of(LoadedScripts scripts, @Nullable SourceSection innermost, String stack) {
        var parsed = new ScriptStack();
        parsed.add(scripts, null, innermost);
        return parsed.addAll(stack);
    }

    private ScriptStack addAll(String stack) {
        stack.lines().filter(line -> line.startsWith("    at ")).forEach(line -> add(line.strip()));
        return this;
    }

    private void add(LoadedScripts scripts, @Nullable String function, @Nullable SourceSection at) {
        Matcher found = FRAME.matcher(at == null ? "" : at.getSource().getPath() + ":" + at.getStartLine());
        if (at != null && found.find()) {
            String place = ModuleFiles.GAME + scripts.placeOf(fileOf(found), at.getStartLine(), at.getStartColumn());
            add("at " + (function == null || function.startsWith(":") ? place : function + " (" + place + ")"));
        }
    }

    private void add(String frame) {
        Matcher found = FRAME.matcher(frame);
        if (!found.find()) {
            leftThisCall |= CALLER.matcher(frame).find();
            return;
        }
        if (!leftThisCall) {
            filesOfThisCall.add(fileOf(found));
        }
        String place = fileOf(found) + ":" + found.group(2);
        innermost = innermost == null ? place : innermost;
        if (innermostOfAuthor == null && !ScriptNames.isInstalled(place)) {
            innermostOfAuthor = place;
        }
        String shown = withoutFolder(frame);
        if (shown.equals(last)) {
            lines.set(lines.size() - 1, shown + ", again and again");
        } else {
            lines.add(shown);
            last = shown;
        }
    }

    public static boolean isInGame(String path) {
        return GAME_FOLDER.matcher(path).find();
    }

    /** Turns the paths that modules have inside the engine into names within the game's folder. */
    public static String withoutFolder(String text) {
        return GAME_FOLDER.matcher(text).replaceAll("");
    }

    /** The name within the game's folder of the module that has this path inside the engine. */
    public static String nameOf(String path) {
        return withoutFolder(path).replace(File.separatorChar, '/');
    }

    /** As in {@code ship.js:12}. A place in a package is given only if no script of the author's led there. */
    public @Nullable String location() {
        return innermostOfAuthor == null ? innermost : innermostOfAuthor;
    }

    /** The file of each frame, up to where Earshot called the innermost receiver. */
    public List<String> filesOfThisCall() {
        return filesOfThisCall;
    }

    public String frames() {
        return String.join("\n", lines);
    }

    public FailureReport report(String message) {
        return reportAt(message, location());
    }

    FailureReport reportAt(String message, @Nullable String place) {
        return FailureReport.of(message, place).withDetails(frames());
    }
}

package dev.earshot.script.errors;

import dev.earshot.common.internal.Spelling;
import dev.earshot.script.Realm;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Improves the script engine's own messages, where they leave an author guessing. */
public final class ErrorHints {
    private static final Pattern UNDEFINED = Pattern.compile("ReferenceError: (\\S+) is not defined");

    /** The engine calls any imported name "(intermediate value)". */
    private static final Pattern NAMELESS =
            Pattern.compile("TypeError: \\(intermediate value\\)((?:\\.[\\w$]+)+) is not a function");

    private static final Pattern NO_METHOD = Pattern.compile("TypeError: .*\\.([\\w$]+) is not a function");
    private static final Pattern READ_ONLY =
            Pattern.compile("TypeError: Cannot set property ([\\w$]+) of .* which has only a getter");
    private static final Set<String> CONFIGURED =
            Set.of("game.id", "game.title", "game.width", "game.height", "game.frameRate");

    private static final Pattern CURLY_QUOTE = Pattern.compile("[‘’“”]");
    private static final Pattern EXPORT =
            Pattern.compile("\\bexport\\s+(?:async\\s+)?(?:function|class|const|let|var)\\s+([\\w$]+)");

    private static final String IN_BROWSERS = "; only scripts in client/ have it";
    private static final String A_GLOBAL = "; it is a global, and needs no import";
    private static final Map<String, String> HINTS_BY_GLOBAL = Map.of(
            "setTimeout", A_GLOBAL,
            "setInterval", A_GLOBAL,
            "requestAnimationFrame", "; receive \"update\" from game",
            "require", "; use import",
            "document", IN_BROWSERS,
            "window", IN_BROWSERS,
            "localStorage", IN_BROWSERS + ", and game.kept serves here",
            "playSound", IN_BROWSERS,
            "drawnPlace", IN_BROWSERS);

    private ErrorHints() {}

    /** {@code place} is as in {@code ship.js:12}. */
    static String improve(Realm realm, String headline, @Nullable String place) {
        Matcher undefined = UNDEFINED.matcher(headline);
        if (undefined.matches()) {
            String name = undefined.group(1);
            if (api(realm).contains(name)) {
                return headline + "; import it from \"earshot\"";
            }
            return headline
                    + (realm.testApi().contains(name)
                            ? "; import it from \"earshot/test\""
                            : HINTS_BY_GLOBAL.getOrDefault(name, ""));
        }
        String line = place == null ? "" : lineAt(realm, place);
        Matcher readOnly = READ_ONLY.matcher(headline);
        if (readOnly.matches()) {
            String target = findExpression(line, "." + readOnly.group(1), "[^\\w$\\s]{0,2}=(?!=)|\\+\\+|--")
                    .orElse(readOnly.group(1));
            return "TypeError: " + target + " is read-only"
                    + (CONFIGURED.contains(target) ? "; set it with game.configure, while loading" : "");
        }
        Matcher nameless = NAMELESS.matcher(headline);
        String named = !nameless.matches()
                ? headline
                : findExpression(line, nameless.group(1), "\\(")
                        .map(call -> "TypeError: " + call + " is not a function")
                        .orElse(headline);
        Matcher noMethod = NO_METHOD.matcher(named);
        boolean ours = noMethod.matches() && api(realm).contains(noMethod.group(1));
        return ours ? named + "; \"earshot\" exports one of that name, which is no method" : named;
    }

    /** The first name in {@code line} that goes on with {@code members}, and then with what {@code next} matches. */
    private static Optional<String> findExpression(String line, String members, String next) {
        return Pattern.compile("(?<![\\w$.])[\\w$]+" + Pattern.quote(members) + "(?=\\s*(?:" + next + "))")
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .findFirst();
    }

    /** {@code excerpt} has the line that the fault is in. */
    public static String onSyntax(String fault, String excerpt) {
        if (fault.endsWith("found assert") && excerpt.contains("json")) {
            return fault + "; write " + JsonImports.ATTRIBUTE;
        }
        // The parser calls any character that it has no use for an "error".
        return fault.endsWith("found error") && CURLY_QUOTE.matcher(excerpt).find()
                ? fault + "; the line has curly quotes, and only straight ones make a string"
                : fault;
    }

    /** What {@code "earshot"} exports. */
    public static List<String> api(Realm realm) {
        return List.copyOf(realm.function("api").getMemberKeys());
    }

    private static String lineAt(Realm realm, String place) {
        int colon = place.lastIndexOf(':');
        return realm.modules
                .scripts
                .find(place.substring(0, Math.max(colon, 0)))
                .flatMap(script -> script.text()
                        .lines()
                        .skip(Math.max(Long.parseLong(place.substring(colon + 1)) - 1, 0))
                        .findFirst())
                .orElse("");
    }

    /** What to add when {@code "earshot"} has no export of this name. */
    static String onApi(Realm realm, String name) {
        return HINTS_BY_GLOBAL.getOrDefault(name, Spelling.hint(name, api(realm)));
    }

    /** What to add when a script with this text has no export of this name. */
    static String onScript(String text, String name) {
        List<String> exported =
                EXPORT.matcher(text).results().map(found -> found.group(1)).toList();
        return Spelling.hint(name, exported);
    }
}

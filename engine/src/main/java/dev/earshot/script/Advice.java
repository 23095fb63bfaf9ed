package dev.earshot.script;

import dev.earshot.common.internal.Spelling;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends the script engine's own messages, where they leave an author guessing. */
final class Advice {
    private static final Pattern UNDEFINED = Pattern.compile("ReferenceError: (\\S+) is not defined");

    /** The engine's word for any imported name. */
    private static final Pattern NAMELESS =
            Pattern.compile("TypeError: \\(intermediate value\\)((?:\\.[\\w$]+)+) is not a function");

    private static final Pattern EXPORT =
            Pattern.compile("\\bexport\\s+(?:async\\s+)?(?:function|class|const|let|var)\\s+([\\w$]+)");

    private static final String IN_BROWSERS = "; only scripts in client/ have it";
    private static final String TIMERS = "; use postAfter or wait, which count game time";
    private static final Map<String, String> ELSEWHERE = Map.of(
            "setTimeout", TIMERS,
            "setInterval", TIMERS,
            "requestAnimationFrame", "; receive \"update\" from game",
            "require", "; use import",
            "document", IN_BROWSERS,
            "window", IN_BROWSERS,
            "localStorage", IN_BROWSERS + ", and game.kept serves here",
            "playSound", IN_BROWSERS,
            "drawnPlace", IN_BROWSERS);

    private Advice() {}

    /** {@code place} is as in {@code ship.js:12}. */
    static String mend(Realm realm, String headline, @Nullable String place) {
        Matcher undefined = UNDEFINED.matcher(headline);
        if (undefined.matches()) {
            String name = undefined.group(1);
            if (api(realm).contains(name)) {
                return headline + "; import it from \"earshot\"";
            }
            return headline
                    + (realm.testApi.contains(name)
                            ? "; import it from \"earshot/test\""
                            : ELSEWHERE.getOrDefault(name, ""));
        }
        Matcher nameless = NAMELESS.matcher(headline);
        if (nameless.matches() && place != null) {
            Matcher call = Pattern.compile("(?<![\\w$.])[\\w$]+" + Pattern.quote(nameless.group(1)) + "(?=\\s*\\()")
                    .matcher(lineAt(realm, place));
            if (call.find()) {
                return "TypeError: " + call.group() + " is not a function";
            }
        }
        return headline;
    }

    /** What {@code "earshot"} exports. */
    static List<String> api(Realm realm) {
        return List.copyOf(realm.function("api").getMemberKeys());
    }

    private static String lineAt(Realm realm, String place) {
        int colon = place.lastIndexOf(':');
        String text = colon < 0 ? null : realm.modules.imported().get(place.substring(0, colon));
        return text == null
                ? ""
                : text.lines()
                        .skip(Math.max(Long.parseLong(place.substring(colon + 1)) - 1, 0))
                        .findFirst()
                        .orElse("");
    }

    /** What to add when {@code "earshot"} has no export of this name. */
    static String onApi(Realm realm, String name) {
        return ELSEWHERE.getOrDefault(name, Spelling.hint(name, api(realm)));
    }

    /** What to add when a script with this text has no export of this name. */
    static String onScript(String text, String name) {
        List<String> exported =
                EXPORT.matcher(text).results().map(found -> found.group(1)).toList();
        return Spelling.hint(name, exported);
    }
}

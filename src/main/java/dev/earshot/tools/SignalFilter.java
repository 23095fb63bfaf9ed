package dev.earshot.tools;

import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.Wildcards;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses signals by patterns such as {@code score*,died,-scoreTicked}. A signal is chosen if it matches no exclusion,
 * and one of the other patterns if there are any. Any thread.
 */
public final class SignalFilter implements Predicate<String> {
    public static final SignalFilter ALL = new SignalFilter(List.of(), List.of());

    private final List<String> included;
    private final List<String> excluded;

    private SignalFilter(List<String> included, List<String> excluded) {
        this.included = included;
        this.excluded = excluded;
    }

    /** Throws {@link IllegalArgumentException} if a pattern is empty. */
    public static SignalFilter parse(String patterns) {
        var included = new ArrayList<String>();
        var excluded = new ArrayList<String>();
        for (String part : patterns.split(",", -1)) {
            String pattern = part.strip();
            boolean excludes = pattern.startsWith("-") || pattern.startsWith("!");
            if (pattern.length() == (excludes ? 1 : 0)) {
                throw new IllegalArgumentException("the filter is " + Text.quote(patterns)
                        + "; allowed: signals with commas between, * or ? for any characters or one,"
                        + " and - before those to leave out, as in score*,-update");
            }
            (excludes ? excluded : included).add(excludes ? pattern.substring(1) : pattern);
        }
        return new SignalFilter(included, excluded);
    }

    @Override
    public boolean test(String signal) {
        return (included.isEmpty() || matchesAny(included, signal)) && !matchesAny(excluded, signal);
    }

    private static boolean matchesAny(List<String> patterns, String signal) {
        for (String pattern : patterns) {
            if (Wildcards.matchStarsAndMarks(pattern, signal)) {
                return true;
            }
        }
        return false;
    }
}

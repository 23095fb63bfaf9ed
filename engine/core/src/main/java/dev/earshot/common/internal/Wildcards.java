package dev.earshot.common.internal;

/** Tells whether all of a text fits a pattern. */
public final class Wildcards {
    private Wildcards() {}

    /** {@code *} is any run of characters. */
    public static boolean matchStars(String pattern, String text) {
        return matches(pattern, text, false);
    }

    /** {@code *} is any run of characters, and {@code ?} is any one. */
    public static boolean matchStarsAndMarks(String pattern, String text) {
        return matches(pattern, text, true);
    }

    /** Backtracks only to the last star, where a regular expression would try every star against every other. */
    private static boolean matches(String pattern, String text, boolean marks) {
        int p = 0;
        int s = 0;
        int star = -1;
        int afterStar = 0;
        while (s < text.length()) {
            int next = p < pattern.length() ? pattern.charAt(p) : -1;
            boolean anyOne = marks && next == '?';
            if (next == '*') {
                star = p++;
                afterStar = s;
            } else if (anyOne || next == text.charAt(s)) {
                s = anyOne ? text.offsetByCodePoints(s, 1) : s + 1;
                p++;
            } else if (star >= 0) {
                p = star + 1;
                afterStar = text.offsetByCodePoints(afterStar, 1);
                s = afterStar;
            } else {
                return false;
            }
        }
        while (p < pattern.length() && pattern.charAt(p) == '*') {
            p++;
        }
        return p == pattern.length();
    }
}

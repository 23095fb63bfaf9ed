package dev.earshot.common.internal;

import java.util.Collection;
import java.util.stream.Collectors;

/** Puts users' text into messages so that it cannot imitate a line of Earshot's or control a terminal. */
public final class Text {
    private static final int MAX_EXCERPT_LENGTH = 80;

    private Text() {}

    public static String quote(String text) {
        return '"' + oneLine(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** As in {@code "cut", "burn"}. */
    public static String quoteAll(Collection<String> texts) {
        return texts.stream().map(Text::quote).collect(Collectors.joining(", "));
    }

    /** As in {@code 1 file} or {@code 3 files}, for a noun whose plural ends in s. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Spells out control characters as escapes. */
    public static String oneLine(String text) {
        var out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (Character.isISOControl(c)) {
                        out.append(String.format("\\u%04x", (int) c));
                    } else {
                        out.append(c);
                    }
                }
            }
        }
        return out.toString();
    }

    /** Quotes a user's text, or the start of a long one. */
    public static String excerpt(String text) {
        return text.length() <= MAX_EXCERPT_LENGTH ? quote(text) : quote(text.substring(0, MAX_EXCERPT_LENGTH)) + "...";
    }
}

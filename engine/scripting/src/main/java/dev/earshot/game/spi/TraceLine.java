package dev.earshot.game.spi;

import dev.earshot.common.internal.Text;
import java.util.Locale;

/**
 * One event of a {@link Trace}. {@code nesting} counts the shown sends that it is part of; a call has its send's. A call
 * has no {@code args} or {@code note}, and an answer's {@code args} is the answer.
 */
public record TraceLine(long frame, int nesting, Verb verb, String who, String signal, String args, String note) {
    public enum Verb {
        SENDS,
        POSTS,
        QUEUES,
        ASKS,
        ADJUSTS,
        PROPOSES,
        HEARS,
        ANSWERS,
        CHANGES,
        VETOES;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Without the frame. */
    String text() {
        String send = signal + "(" + args + ")" + (note.isEmpty() ? "" : "  [" + note + "]");
        String event = switch (verb) {
            case SENDS, POSTS, QUEUES, ASKS, ADJUSTS, PROPOSES -> who + " " + verb.word() + " " + send;
            case ANSWERS -> "  " + who + " answers " + args;
            case CHANGES -> "  " + who + " changes it to " + args;
            case VETOES -> "  " + who + " vetoes";
            case HEARS -> "  to " + who;
        };
        return "    ".repeat(nesting) + Text.oneLine(event);
    }
}

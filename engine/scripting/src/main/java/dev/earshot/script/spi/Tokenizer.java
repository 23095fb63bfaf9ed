package dev.earshot.script.spi;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Splits JavaScript into words, strings and punctuation, leaving comments out. It takes any text, in one pass, since it
 * must also read scripts that do not parse. Whether a slash starts a regular expression is judged by the token before
 * it.
 */
public final class Tokenizer {
    public enum Kind {
        WORD,
        /** A literal with no escape or substitution; the token's text is its value. */
        STRING,
        PUNCTUATION,
        /** A regular expression, or a string whose value is not known. */
        OTHER
    }

    /** {@code start} and {@code end} are indexes into the script. */
    public record Token(Kind kind, String text, int start, int end) {
        public boolean is(String expected) {
            return (kind == Kind.WORD || kind == Kind.PUNCTUATION) && text.equals(expected);
        }
    }

    private static final Set<String> BEFORE_A_VALUE =
            Set.of("return", "typeof", "case", "in", "of", "void", "else", "await", "yield", "throw");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();

    /** For each open brace, whether it is a template's <code>${</code>. */
    private final Deque<Boolean> braces = new ArrayDeque<>();

    private int at;

    private Tokenizer(String text) {
        this.text = text;
    }

    public static List<Token> of(String script) {
        var reader = new Tokenizer(script);
        while (reader.more()) {
            reader.next();
        }
        return reader.tokens;
    }

    private void next() {
        int start = at;
        char c = take();
        if (c == '/' && ahead("/")) {
            while (more() && !isLineEnd(text.charAt(at))) {
                take();
            }
        } else if (c == '/' && ahead("*")) {
            int end = text.indexOf("*/", at + 1);
            at = end < 0 ? text.length() : end + 2;
        } else if (c == '"' || c == '\'' || c == '`') {
            string(c, true);
        } else if (c == '}' && Boolean.TRUE.equals(braces.poll())) {
            add(Kind.PUNCTUATION, "}", start);
            string('`', false);
        } else if (c == '/' && valueExpected()) {
            regularExpression();
            add(Kind.OTHER, "", start);
        } else if (isInWord(c)) {
            while (more() && isInWord(text.charAt(at))) {
                take();
            }
            add(Kind.WORD, text.substring(start, at), start);
        } else if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
            if (c == '{') {
                braces.push(false);
            }
            add(Kind.PUNCTUATION, String.valueOf(c), start);
        }
    }

    private void string(char quote, boolean fromItsStart) {
        int start = at;
        boolean plain = fromItsStart;
        while (more()) {
            char c = take();
            if (c == quote) {
                add(plain ? Kind.STRING : Kind.OTHER, text.substring(start, at - 1), start - 1);
                return;
            } else if (isLineEnd(c) && quote != '`') {
                return;
            } else if (c == '\\' && more()) {
                plain = false;
                at += ahead("\r\n") ? 2 : 1;
            } else if (c == '$' && quote == '`' && ahead("{")) {
                take();
                braces.push(true);
                add(Kind.OTHER, "", start - 1);
                add(Kind.PUNCTUATION, "{", at - 1);
                return;
            }
        }
    }

    private void regularExpression() {
        boolean inClass = false;
        while (more()) {
            char c = take();
            if (isLineEnd(c) || (c == '/' && !inClass)) {
                return;
            } else if (c == '\\' && more()) {
                take();
            } else if (c == '[' || c == ']') {
                inClass = c == '[';
            }
        }
    }

    private boolean valueExpected() {
        if (tokens.isEmpty()) {
            return true;
        }
        Token last = tokens.get(tokens.size() - 1);
        return last.kind == Kind.PUNCTUATION
                ? !last.is(")") && !last.is("]")
                : last.kind == Kind.WORD && BEFORE_A_VALUE.contains(last.text);
    }

    private static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isInWord(char c) {
        return Character.isJavaIdentifierPart(c) || c == '#';
    }

    private boolean more() {
        return at < text.length();
    }

    private boolean ahead(String wanted) {
        return text.startsWith(wanted, at);
    }

    private char take() {
        return text.charAt(at++);
    }

    private void add(Kind kind, String value, int start) {
        tokens.add(new Token(kind, value, start, at));
    }
}

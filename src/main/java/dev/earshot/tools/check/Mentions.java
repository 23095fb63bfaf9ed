package dev.earshot.tools.check;

import dev.earshot.script.spi.Script;
import dev.earshot.script.spi.Tokenizer;
import dev.earshot.script.spi.Tokenizer.Kind;
import dev.earshot.script.spi.Tokenizer.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the names that a script has as literals, whether or not that code ever runs. */
final class Mentions {
    enum Role {
        SENT,
        RECEIVED,
        DECLARED,

        /** Given to {@code matching}. */
        PATTERN,

        COMPONENT,
        /** A template's name. */
        SPAWNED,
        /** A component's name, given to {@code entities} or {@code anyOf}. */
        LISTED,
        /** Given to any {@code get}, and so perhaps a component's name. */
        GOT,
        IMPORTED,
        /** A data file. */
        READ,
        KEY
    }

    /** {@code place} is as in {@code ship.js:12}, and null for what no script did. */
    record Mention(Role role, String name, @Nullable String place) {}

    /** Which of a call's arguments is a name, and of what. */
    private record Argument(int index, Role role) {
        /** {@code entities} takes any number of names. */
        boolean isAt(int position) {
            return position == index || role == Role.LISTED;
        }
    }

    private static final Map<String, Argument> CALLS = Map.ofEntries(
            Map.entry("multicast", new Argument(1, Role.SENT)),
            Map.entry("ask", new Argument(1, Role.SENT)),
            Map.entry("adjust", new Argument(1, Role.SENT)),
            Map.entry("propose", new Argument(1, Role.SENT)),
            Map.entry("eachSignal", new Argument(2, Role.RECEIVED)),
            Map.entry("matching", new Argument(0, Role.PATTERN)),
            Map.entry("anyOf", new Argument(0, Role.LISTED)),
            Map.entry("post", new Argument(1, Role.SENT)),
            Map.entry("postAfter", new Argument(2, Role.SENT)),
            Map.entry("send", new Argument(0, Role.SENT)),
            Map.entry("receive", new Argument(2, Role.RECEIVED)),
            Map.entry("nextSignal", new Argument(2, Role.RECEIVED)),
            Map.entry("declareSignal", new Argument(0, Role.DECLARED)),
            Map.entry("defineComponent", new Argument(0, Role.COMPONENT)),
            Map.entry("defineClientComponent", new Argument(0, Role.COMPONENT)),
            Map.entry("spawn", new Argument(0, Role.SPAWNED)),
            Map.entry("entities", new Argument(0, Role.LISTED)),
            Map.entry("get", new Argument(0, Role.GOT)),
            Map.entry("import", new Argument(0, Role.IMPORTED)));

    private static final Set<String> COMMON_METHOD_NAMES =
            Set.of("spawn", "entities", "ask", "adjust", "propose", "matching", "anyOf");

    private static final Pattern KEY_CODE =
            Pattern.compile("Key[A-Z]|(Digit|Numpad)\\d|Arrow(Left|Right|Up|Down)|(Shift|Control|Alt)(Left|Right)"
                    + "|Space|Enter|Escape|Tab|Backspace");

    /** An open bracket of any kind, and how many commas it has seen. */
    private static final class Bracket {
        final @Nullable Argument named;
        int commas;

        Bracket(@Nullable Argument named) {
            this.named = named;
        }
    }

    private Mentions() {}

    static List<Mention> in(Script script) {
        var found = new ArrayList<Mention>();
        Deque<Bracket> open = new ArrayDeque<>();
        List<Token> tokens = Tokenizer.of(script.code());
        for (int i = 1; i < tokens.size(); i++) {
            Token before = tokens.get(i - 1);
            Token token = tokens.get(i);
            Bracket within = open.peek();
            Role role = null;
            if (token.is("(") || token.is("[") || token.is("{")) {
                open.push(new Bracket(token.is("(") ? namedBy(tokens, i - 1) : null));
            } else if (token.is(")") || token.is("]") || token.is("}")) {
                open.poll();
            } else if (token.is(",") && within != null) {
                within.commas++;
            } else if (token.kind() == Kind.STRING && (before.is("from") || before.is("import"))) {
                role = hasAttributes(tokens, i) ? Role.READ : Role.IMPORTED;
            } else if (within != null
                    && within.named != null
                    && within.named.isAt(within.commas)
                    && isWholeString(tokens, i)) {
                role = within.named.role == Role.IMPORTED && hasAttributes(tokens, i) ? Role.READ : within.named.role;
            } else if (KEY_CODE.matcher(token.text()).matches()) {
                role = Role.KEY;
            }
            if (role != null) {
                found.add(new Mention(
                        role, token.text(), script.placeOf(token.start()).toString()));
            }
        }
        return found;
    }

    /** Whether the specifier is followed by <code>with</code>, or in a call by <code>, { with</code>. */
    private static boolean hasAttributes(List<Token> tokens, int specifier) {
        int with = specifier + (tokens.get(specifier - 1).is("(") ? 3 : 1);
        return with < tokens.size() && tokens.get(with).text().equals("with");
    }

    /** A game's own {@code level.spawn("boss")} is not a call to Earshot. */
    private static @Nullable Argument namedBy(List<Token> tokens, int callee) {
        Token name = tokens.get(callee);
        Argument named = name.kind() == Kind.WORD ? CALLS.get(name.text()) : null;
        boolean method = callee > 1
                && tokens.get(callee - 1).is(".")
                && !tokens.get(callee - 2).is(".");
        return method && COMMON_METHOD_NAMES.contains(name.text()) ? null : named;
    }

    /** Whether the token is all of an argument, or one of the choices in {@code won ? "victory" : "defeat"}. */
    private static boolean isWholeString(List<Token> tokens, int i) {
        if (tokens.get(i).kind() != Kind.STRING || i + 1 == tokens.size()) {
            return false;
        }
        return isPunctuationIn(tokens.get(i - 1), "(,?:") && isPunctuationIn(tokens.get(i + 1), "),:");
    }

    private static boolean isPunctuationIn(Token token, String marks) {
        return token.kind() == Kind.PUNCTUATION && marks.contains(token.text());
    }
}

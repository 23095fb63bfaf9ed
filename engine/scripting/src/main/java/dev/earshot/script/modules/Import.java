package dev.earshot.script.modules;

import dev.earshot.script.spi.Tokenizer;
import dev.earshot.script.spi.Tokenizer.Kind;
import dev.earshot.script.spi.Tokenizer.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code import}, an {@code import()} or an {@code export ... from} in a script's code.
 *
 * @param specifier null if it is computed
 * @param names the exports that it asks for; null if it takes them all
 * @param start where the specifier begins
 * @param attribute its {@code type}, if it has one
 */
record Import(
        @Nullable String specifier,
        @Nullable List<String> names,
        boolean dynamic,
        int start,
        @Nullable TypeAttribute attribute) {

    /** {@code with { type: "text" }} and where it lies, in an {@code import()} with its braces and the comma before it. */
    record TypeAttribute(String type, int start, int end) {}

    static List<Import> allIn(String code) {
        return new Finder(Tokenizer.of(code)).findAll();
    }

    private record Finder(List<Token> tokens) {
        private static final Token END = new Token(Kind.PUNCTUATION, "", 0, 0);

        List<Import> findAll() {
            var found = new ArrayList<Import>();
            for (int i = 0; i < tokens.size(); i++) {
                boolean property = at(i - 1).is(".") && !at(i - 2).is(".");
                Import one = null;
                if (at(i).is("import") && !property) {
                    one = at(i + 1).is("(") ? call(i + 2) : statement(i + 1);
                } else if (at(i).is("export") && (at(i + 1).is("{") || at(i + 1).is("*"))) {
                    one = statement(i + 1);
                }
                if (one != null) {
                    found.add(one);
                }
            }
            return found;
        }

        private @Nullable Import statement(int first) {
            var names = new ArrayList<String>();
            boolean all = false;
            int i = first;
            if (at(i).kind() == Kind.WORD) {
                names.add("default");
                i += at(i + 1).is(",") ? 2 : 1;
            }
            if (at(i).is("*")) {
                all = true;
                i += at(i + 1).is("as") ? 3 : 1;
            } else if (at(i).is("{")) {
                for (i++; at(i).kind() == Kind.WORD || at(i).kind() == Kind.STRING; i += at(i).is(",") ? 1 : 0) {
                    names.add(at(i).text());
                    i += at(i + 1).is("as") ? 3 : 1;
                }
                i++;
            }
            if (i > first && !at(i++).is("from")) {
                return null;
            }
            Token specifier = at(i);
            if (specifier.kind() != Kind.STRING && specifier.kind() != Kind.OTHER) {
                return null;
            }
            TypeAttribute attribute = at(i + 1).is("with") ? typeIn(i + 2, i + 1, closing(i + 3, false)) : null;
            return new Import(specifier.text(), all ? null : names, false, specifier.start(), attribute);
        }

        private Import call(int first) {
            int comma = closing(first, true);
            boolean literal = comma == first + 1 && at(first).kind() == Kind.STRING;
            boolean options = at(comma).is(",")
                    && at(comma + 1).is("{")
                    && at(comma + 2).text().equals("with")
                    && at(comma + 3).is(":");
            TypeAttribute attribute = options ? typeIn(comma + 4, comma, closing(comma, false) - 1) : null;
            return new Import(
                    literal ? at(first).text() : null, null, true, at(first).start(), attribute);
        }

        /** The {@code { type: "text" }} at {@code brace}, as part of the tokens from {@code first} to {@code last}. */
        private @Nullable TypeAttribute typeIn(int brace, int first, int last) {
            boolean fits = at(brace).is("{")
                    && at(brace + 1).text().equals("type")
                    && at(brace + 2).is(":")
                    && at(brace + 3).kind() == Kind.STRING
                    && at(brace + (at(brace + 4).is(",") ? 5 : 4)).is("}");
            return fits && last < tokens.size()
                    ? new TypeAttribute(at(brace + 3).text(), at(first).start(), at(last).end())
                    : null;
        }

        /** The bracket that closes the one around {@code from}, or with {@code orComma} a comma that comes before. */
        private int closing(int from, boolean orComma) {
            int depth = 0;
            for (int i = from; i < tokens.size(); i++) {
                Token token = at(i);
                depth += token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
                depth -= token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
                if (depth < 0 || (depth == 0 && orComma && token.is(","))) {
                    return i;
                }
            }
            return tokens.size() + 1;
        }

        private Token at(int index) {
            return index >= 0 && index < tokens.size() ? tokens.get(index) : END;
        }
    }
}

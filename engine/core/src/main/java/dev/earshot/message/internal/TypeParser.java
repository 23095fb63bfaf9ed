package dev.earshot.message.internal;

import dev.earshot.common.internal.Text;
import dev.earshot.message.Codec;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a type as it prints, with any spacing. The text has only the name of a custom leaf, so that gets no real codec. */
public final class TypeParser {
    private static final Pattern WORD = Pattern.compile("[^(){},]+");
    private static final Pattern FIELD_NAME = Pattern.compile("[^:]+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"\\\\]|\\\\.)*+\"");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[nrt\"\\\\])");

    private final String text;
    private int at;

    private TypeParser(String text) {
        this.text = text;
    }

    public static Type parse(String text) {
        var parser = new TypeParser(text);
        Type type = parser.type();
        if (!text.substring(parser.at).isBlank()) {
            throw parser.unexpected("its end");
        }
        return type;
    }

    private Type type() {
        if (take('{')) {
            return fields();
        }
        String word = next(WORD, "a type").strip();
        if (!take('(')) {
            return Arrays.stream(LeafType.values())
                    .filter(leaf -> leaf.toString().equals(word))
                    .<Type>map(leaf -> leaf)
                    .findFirst()
                    .orElseGet(() -> new CustomType<>(word, byte[].class, Codec.of(byte[]::clone, byte[]::clone)));
        }
        Type type = switch (word) {
            case "optional" -> Type.optional(type());
            case "list" -> Type.list(type(), max());
            case "mapOf" -> Type.mapOf(type(), after(',').type(), max());
            case "union" -> Type.union(after('{').fields());
            case "oneOf" -> Type.oneOf(names());
            case "growingOneOf" -> Type.growingOneOf(names());
            case "range" -> Type.range(number(), after(',').number(), take(',') ? number() : 1);
            default ->
                throw new IllegalArgumentException("a definition has the unknown " + Text.excerpt(word)
                        + "; allowed: optional, list, mapOf, union, oneOf, growingOneOf, range");
        };
        after(')');
        return type;
    }

    private CompositeType fields() {
        CompositeType.Builder fields = Type.composite();
        if (!take('}')) {
            do {
                fields.field(
                        unescaped(next(FIELD_NAME, "a field's name")),
                        after(':').type());
            } while (take(','));
            after('}');
        }
        return fields.build();
    }

    private String[] names() {
        List<String> names = new ArrayList<>();
        do {
            String quoted = next(QUOTED, "a name in quotes");
            names.add(unescaped(quoted.substring(1, quoted.length() - 1)));
        } while (take(','));
        return names.toArray(String[]::new);
    }

    private static String unescaped(String name) {
        return ESCAPE.matcher(name).replaceAll(found -> {
            String escape = found.group();
            return Matcher.quoteReplacement(
                    escape.charAt(1) == 'u'
                            ? Character.toString(Integer.parseInt(escape.substring(2), 16))
                            : escape.translateEscapes());
        });
    }

    private int max() {
        return take(',') ? (int) number() : ListType.DEFAULT_MAX;
    }

    private double number() {
        return Double.parseDouble(next(NUMBER, "a number"));
    }

    private String next(Pattern token, String allowed) {
        skipSpace();
        Matcher found = token.matcher(text).region(at, text.length());
        if (!found.lookingAt()) {
            throw unexpected(allowed);
        }
        at = found.end();
        return found.group();
    }

    private boolean take(char mark) {
        skipSpace();
        boolean there = at < text.length() && text.charAt(at) == mark;
        at += there ? 1 : 0;
        return there;
    }

    private TypeParser after(char mark) {
        if (!take(mark)) {
            throw unexpected(Text.quote(String.valueOf(mark)));
        }
        return this;
    }

    private void skipSpace() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private IllegalArgumentException unexpected(String allowed) {
        return new IllegalArgumentException("a definition goes on with " + Text.excerpt(text.substring(at)) + " after "
                + at + " characters; allowed: " + allowed);
    }
}

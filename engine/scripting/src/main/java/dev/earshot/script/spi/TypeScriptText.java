package dev.earshot.script.spi;

import static java.util.stream.Collectors.joining;

import dev.earshot.common.internal.Text;
import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes names and message types as TypeScript. A name that is not a plain word appears only as a string literal. */
public final class TypeScriptText {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*");
    private static final Set<String> RESERVED = Set.of("""
            arguments await break case catch class const continue debugger default delete do else enum eval export
            extends false finally for function if implements import in instanceof interface let new null package
            private protected public return static super switch this throw true try typeof var void while with yield\
            """.split("\\s+"));

    private TypeScriptText() {}

    /** Escapes also what TypeScript takes for a line's end, and surrogates, of which UTF-8 cannot hold a lone one. */
    static String literal(String text) {
        return Text.quote(text)
                .chars()
                .mapToObj(c -> c == 0x2028 || c == 0x2029 || Character.isSurrogate((char) c)
                        ? String.format("\\u%04x", c)
                        : Character.toString(c))
                .collect(joining());
    }

    /** The name of a property or method. */
    public static String key(String name) {
        return isPlain(name) ? name : literal(name);
    }

    private static boolean isPlain(String name) {
        return WORD.matcher(name).matches() && !RESERVED.contains(name);
    }

    /** An interface inside a {@code declare module}. */
    public static String block(String name, Stream<String> members) {
        String body = members.map(member -> "    " + member + ";\n").collect(joining());
        return "  interface " + name + (body.isEmpty() ? " {}\n" : " {\n" + body + "  }\n");
    }

    public static String oneOf(Collection<String> names) {
        return names.isEmpty()
                ? "never"
                : names.stream().map(TypeScriptText::literal).collect(joining(" | "));
    }

    /** The type of the values that scripts have. */
    static String of(Type type) {
        if (type instanceof LeafType leaf) {
            return switch (leaf) {
                case BOOL -> "boolean";
                case I8, U8, I16, U16, I32, U32, F32, F64 -> "number";
                case I64, U64 -> "bigint";
                case STRING, UUID -> "string";
                case BYTES -> "Uint8Array";
            };
        } else if (type instanceof RangeType) {
            return "number";
        } else if (type instanceof ChoiceType choice) {
            return oneOf(choice.names());
        } else if (type instanceof OptionalType optional) {
            return of(optional.value()) + " | undefined";
        } else if (type instanceof ListType list) {
            String element = of(list.element());
            return element.contains("|") ? "Array<" + element + ">" : element + "[]";
        } else if (type instanceof CompositeType composite) {
            return object(composite, Set.of());
        } else if (type instanceof MapType map) {
            return "Map<" + of(map.key()) + ", " + of(map.value()) + ">";
        } else if (type instanceof UnionType union) {
            return union.kinds().names().stream()
                    .map(kind -> variant(kind, union.variant(kind)))
                    .collect(joining(" | "));
        }
        return "any";
    }

    private static String variant(String kind, CompositeType type) {
        return Stream.concat(
                        Stream.of(UnionType.KIND + ": " + literal(kind)),
                        type.fields().stream().map(field -> property(field, false)))
                .collect(joining("; ", "{ ", " }"));
    }

    static String object(CompositeType type, Set<String> nullWhenAbsent) {
        if (type.fields().isEmpty()) {
            return "Record<string, never>";
        }
        return type.fields().stream()
                .map(field -> property(field, nullWhenAbsent.contains(field.name())))
                .collect(joining("; ", "{ ", " }"));
    }

    private static String property(Field field, boolean nullWhenAbsent) {
        String key = key(field.name());
        if (!(field.type() instanceof OptionalType optional)) {
            return key + ": " + of(field.type());
        } else if (!nullWhenAbsent) {
            return key + "?: " + of(optional.value());
        }
        return key + ": " + of(optional.value()) + (optional.value() instanceof CustomType ? "" : " | null");
    }

    /** A method's parameters. Those whose names TypeScript would refuse are called by their positions. */
    static String parameters(List<Field> fields) {
        var parameters = new ArrayDeque<String>();
        boolean mayBeLeftOut = true;
        for (int i = fields.size() - 1; i >= 0; i--) {
            Field field = fields.get(i);
            String name = isPlain(field.name()) ? field.name() : "$" + (i + 1);
            if (mayBeLeftOut && field.type() instanceof OptionalType optional) {
                parameters.push(name + "?: " + of(optional.value()));
            } else {
                mayBeLeftOut = false;
                parameters.push(name + ": " + of(field.type()));
            }
        }
        return String.join(", ", parameters);
    }
}

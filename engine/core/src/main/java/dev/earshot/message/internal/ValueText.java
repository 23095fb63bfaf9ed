package dev.earshot.message.internal;

import dev.earshot.common.internal.Text;
import dev.earshot.message.CompositeType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How values read in errors and logs. */
public final class ValueText {
    private static final int MAX_QUOTE_LENGTH = 40;

    private ValueText() {}

    /** Short, however large the value. */
    public static String found(@Nullable Object value) {
        if (value == null) {
            return "missing";
        } else if (value instanceof String text) {
            return Text.quote(text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text);
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof List<?> list) {
            return "a list of " + list.size();
        } else if (value instanceof Map) {
            return "an object";
        } else if (value instanceof byte[]) {
            return "bytes";
        }
        return withArticle(value.getClass().getTypeName());
    }

    public static String withArticle(String noun) {
        return ("aeiouAEIO".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }

    /** The whole of a plain value, of which any part may be unset. Absent fields are left out. */
    public static String show(Type type, @Nullable Object value) {
        if (value == null) {
            return type instanceof OptionalType ? "<absent>" : "<unset>";
        }
        Type present = FieldPath.unwrapOptional(type);
        if (present instanceof CompositeType composite) {
            Map<String, Object> fields = PlainValues.fields(value);
            return composite.fields().stream()
                    .filter(field -> fields.containsKey(field.name()) || !(field.type() instanceof OptionalType))
                    .map(field -> Text.oneLine(field.name()) + ": " + show(field.type(), fields.get(field.name())))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (present instanceof ListType list) {
            return PlainValues.elements(value).stream()
                    .map(element -> show(list.element(), element))
                    .collect(Collectors.joining(", ", "[", "]"));
        } else if (present instanceof MapType map) {
            return PlainValues.entries(value).entrySet().stream()
                    .map(entry -> show(map.key(), entry.getKey()) + " => " + show(map.value(), entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (present instanceof UnionType union) {
            String kind = PlainValues.kind(value);
            return Text.oneLine(kind) + " " + show(union.variant(kind), value);
        } else if (value instanceof String text) {
            return Text.quote(text);
        } else if (value instanceof byte[] bytes) {
            return "<" + HexFormat.ofDelimiter(" ").formatHex(bytes) + ">";
        }
        return value instanceof Number number ? number(number) : Text.oneLine(value.toString());
    }

    /** As a script prints it: 3, not 3.0, and 0.0001, not 1.0E-4. */
    public static String number(Number number) {
        double size = Math.abs(number.doubleValue());
        boolean plain = size == 0 || (size >= 1e-6 && size < 1e21);
        return plain && (number instanceof Double || number instanceof Float)
                ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                : number.toString();
    }
}

package dev.earshot.message;

import dev.earshot.common.internal.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How values read in errors. */
final class Words {
    private static final int LONGEST_QUOTE = 40;

    private Words() {}

    /** Short, however large the value. */
    static String found(@Nullable Object value) {
        if (value == null) {
            return "missing";
        } else if (value instanceof String text) {
            return Text.quote(text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text);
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
        return "a " + value.getClass().getTypeName();
    }

    /** As a script prints it: 3, not 3.0, and 0.0001, not 1.0E-4. */
    static String number(Number number) {
        double size = Math.abs(number.doubleValue());
        boolean plain = size == 0 || (size >= 1e-6 && size < 1e21);
        return plain && (number instanceof Double || number instanceof Float)
                ? new BigDecimal(number.toString()).stripTrailingZeros().toPlainString()
                : number.toString();
    }
}

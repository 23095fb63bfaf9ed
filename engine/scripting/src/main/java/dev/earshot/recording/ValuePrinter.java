package dev.earshot.recording;

import static java.util.stream.Collectors.joining;

import dev.earshot.common.internal.Text;
import dev.earshot.recording.format.Frame.Send;
import dev.earshot.recording.format.Value;
import dev.earshot.recording.format.Value.Constant;
import dev.earshot.recording.format.Value.Encoded;
import dev.earshot.recording.format.Value.Items;
import dev.earshot.recording.format.Value.Members;
import dev.earshot.recording.format.Value.Numeric;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Shows recorded values as a script would write them, in the same way on every JDK. */
final class ValuePrinter {
    private static final int MAX_PARTS = 12;

    private ValuePrinter() {}

    static String of(Send send) {
        String call = Text.oneLine(send.signal()) + "("
                + joinLimited(send.args().stream().map(ValuePrinter::of).toList()) + ")";
        return send.player() == 0 ? call : call + " to player " + send.player();
    }

    static String of(Value value) {
        if (value instanceof Numeric numeric) {
            return number(numeric.number(), digits -> Double.parseDouble(digits.toString()) == numeric.number());
        }
        if (value instanceof Encoded encoded) {
            return encoded.whole() ? whole(encoded) : truncated(encoded);
        }
        if (value instanceof Items list) {
            return "["
                    + joinLimited(
                            list.items().stream().map(ValuePrinter::ofField).toList()) + "]";
        }
        if (value instanceof Members composite) {
            var members = composite.members().entrySet().stream()
                    .map(member -> Text.oneLine(member.getKey()) + ": " + ofField(member.getValue()));
            return "{" + joinLimited(members.toList()) + "}";
        }
        String name = ((Constant) value).name().toLowerCase(Locale.ROOT);
        return value == Constant.OBJECT || value == Constant.SYMBOL ? "<" + name + ">" : name;
    }

    /** Most fields are {@code f32}, and read best with no more digits than that has: 0.1, not 0.10000000149011612. */
    static String ofField(Value value) {
        return value instanceof Numeric numeric && numeric.number() == (float) numeric.number()
                ? number(numeric.number(), digits -> readsAsFloat(digits, numeric.number()))
                : of(value);
    }

    private static boolean readsAsFloat(BigDecimal digits, double number) {
        return number == Math.rint(number)
                ? Double.parseDouble(digits.toString()) == number
                : Float.parseFloat(digits.toString()) == number;
    }

    /** With the fewest digits that are {@code enough}. {@link Double#toString} finds those only from JDK 19 on. */
    private static String number(double number, Predicate<BigDecimal> enough) {
        if (!Double.isFinite(number) || number == 0) {
            return Double.toString(number).replace(".0", "");
        }
        BigDecimal digits;
        int count = 0;
        do {
            digits = new BigDecimal(number).round(new MathContext(++count, RoundingMode.HALF_EVEN));
        } while (!enough.test(digits));
        digits = digits.stripTrailingZeros();
        boolean plain = Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21;
        return plain ? digits.toPlainString() : digits.toString().replace('E', 'e');
    }

    private static String whole(Encoded value) {
        return switch (value.kind()) {
            case STRING -> quote(value.start());
            case BIGINT -> new BigInteger(value.start(), 16) + "n";
            case BYTES -> "<bytes " + value.start() + ">";
        };
    }

    private static String truncated(Encoded value) {
        String digest = ", digest " + HexFormat.of().toHexDigits(value.digest()) + ")";
        return switch (value.kind()) {
            case STRING -> quote(value.start()) + "... (" + value.length() + " characters" + digest;
            case BIGINT -> "<bigint " + value.start() + "...> (" + value.length() + " hexadecimal digits" + digest;
            case BYTES -> "<bytes " + value.start() + "...> (" + value.length() / 2 + " bytes" + digest;
        };
    }

    /** Lone surrogates would all print as a question mark. */
    private static String quote(String text) {
        return Text.quote(text)
                .codePoints()
                .mapToObj(point -> Character.getType(point) == Character.SURROGATE
                        ? "\\u" + Integer.toHexString(point)
                        : Character.toString(point))
                .collect(joining());
    }

    private static String joinLimited(List<String> parts) {
        return parts.size() <= MAX_PARTS
                ? String.join(", ", parts)
                : String.join(", ", parts.subList(0, MAX_PARTS)) + ", ... " + (parts.size() - MAX_PARTS) + " more";
    }
}

package dev.earshot.recording.format;

import dev.earshot.recording.format.Value.Constant;
import dev.earshot.recording.format.Value.Encoded;
import dev.earshot.recording.format.Value.Items;
import dev.earshot.recording.format.Value.Members;
import dev.earshot.recording.format.Value.Numeric;
import java.util.List;

/**
 * The bytes of a {@link Value}: a tag, and then the content for that tag.
 *
 * <pre>
 * 0 to 5    undefined, null, false, true, an object, a symbol
 * 6, 7, 8   a number:                | signed |   or   | f32 |   or   | f64 |
 * 9 to 11   string, BigInt, bytes:   | length, varint | start, text | only if the length is over 256: digest, u64 |
 * 12        a list:                  | count | values |
 * 13        a composite:             | count | a name and a value for each |
 * </pre>
 */
final class ValueFormat {

    private static final List<Constant> MARKS =
            List.of(Constant.UNDEFINED, Constant.NULL, Constant.FALSE, Constant.TRUE, Constant.OBJECT, Constant.SYMBOL);
    private static final int WHOLE = 6;
    private static final int F32 = 7;
    private static final int F64 = 8;
    private static final int FIRST_ENCODED = 9;
    private static final List<Encoded.Kind> ENCODED_KINDS =
            List.of(Encoded.Kind.STRING, Encoded.Kind.BIGINT, Encoded.Kind.BYTES);
    private static final int ITEMS = 12;
    private static final int MEMBERS = 13;

    private ValueFormat() {}

    static void write(Encoder out, Value value) {
        if (value instanceof Numeric numeric) {
            write(out, numeric.number());
        } else if (value instanceof Constant mark) {
            out.u8(MARKS.indexOf(mark));
        } else if (value instanceof Encoded encoded) {
            out.u8(FIRST_ENCODED + ENCODED_KINDS.indexOf(encoded.kind()));
            out.varint(encoded.length());
            out.text(encoded.start());
            if (!encoded.whole()) {
                out.u64(encoded.digest());
            }
        } else if (value instanceof Items list) {
            out.u8(ITEMS);
            out.list(list.items(), item -> write(out, item));
        } else {
            out.u8(MEMBERS);
            out.named(((Members) value).members(), member -> write(out, member));
        }
    }

    private static void write(Encoder out, double number) {
        if (Double.compare(number, (int) number) == 0) {
            out.u8(WHOLE);
            out.signed((int) number);
        } else if (Double.compare(number, (float) number) == 0) {
            out.u8(F32);
            out.u32(Float.floatToIntBits((float) number));
        } else {
            out.u8(F64);
            out.u64(Double.doubleToLongBits(number));
        }
    }

    static Value read(Decoder in) {
        return read(in, 0);
    }

    private static Value read(Decoder in, int depth) {
        int tag = in.u8();
        if (tag > MEMBERS || depth > Value.MAX_DEPTH) {
            throw new Decoder.Malformed("a value is of no known kind");
        }
        return switch (tag) {
            case WHOLE -> Value.of((double) in.signed());
            case F32 -> Value.of(Float.intBitsToFloat(in.u32()));
            case F64 -> Value.of(Double.longBitsToDouble(in.u64()));
            case ITEMS -> new Items(in.list(() -> read(in, depth + 1)));
            case MEMBERS -> new Members(in.named(() -> read(in, depth + 1)));
            default -> tag < FIRST_ENCODED ? MARKS.get(tag) : readEncoded(in, ENCODED_KINDS.get(tag - FIRST_ENCODED));
        };
    }

    private static Value readEncoded(Decoder in, Encoded.Kind kind) {
        int length = in.varint(Integer.MAX_VALUE);
        String start = in.text();
        if (start.length() != Math.min(length, Encoded.MAX_LENGTH)
                || (kind != Encoded.Kind.STRING
                        && !start.matches(kind == Encoded.Kind.BYTES ? "[0-9a-f]*" : "-?[0-9a-f]+"))) {
            throw new Decoder.Malformed("a value is misspelt");
        }
        return new Encoded(kind, length, start, length > Encoded.MAX_LENGTH ? in.u64() : 0);
    }
}

package dev.earshot.recording.format;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;

/** An argument or a field as a recording has it. Two are equal if a script could not tell them apart by value. */
public sealed interface Value {
    /** Anything nested deeper in a field is recorded as {@link Mark#OBJECT}. */
    int MAX_DEPTH = 256;

    /** A value with no content. For an object or a symbol, only its type is recorded. */
    enum Constant implements Value {
        UNDEFINED,
        NULL,
        FALSE,
        TRUE,
        OBJECT,
        SYMBOL
    }

    /** As records compare doubles, NaN equals itself and -0 differs from 0. */
    record Numeric(double number) implements Value {}

    /**
     * A string, BigInt or byte array as text, cut to {@link #MAX_LENGTH} characters. If it was cut, {@code digest} is
     * that of the whole text.
     */
    record Encoded(Kind kind, int length, String start, long digest) implements Value {
        static final int MAX_LENGTH = 256;

        public enum Kind {
            STRING,
            /** In hexadecimal digits, with a minus before them if it is negative. */
            BIGINT,
            /** In hexadecimal digits. */
            BYTES
        }

        static Encoded of(Kind kind, String whole) {
            return whole.length() <= MAX_LENGTH
                    ? new Encoded(kind, whole.length(), whole, 0)
                    : new Encoded(kind, whole.length(), whole.substring(0, MAX_LENGTH), Digest.of(whole));
        }

        public boolean whole() {
            return length <= MAX_LENGTH;
        }
    }

    /** A list in a replicated field. */
    record Items(List<Value> items) implements Value {}

    /** A composite in a replicated field. An absent optional is left out. */
    record Members(SortedMap<String, Value> members) implements Value {}

    static Value of(boolean value) {
        return value ? Constant.TRUE : Constant.FALSE;
    }

    static Value of(double value) {
        return new Numeric(value);
    }

    static Value of(String value) {
        return Encoded.of(Encoded.Kind.STRING, value);
    }

    static Value of(BigInteger value) {
        String digits = HexFormat.of().formatHex(value.abs().toByteArray()).replaceFirst("^0+(?=.)", "");
        return Encoded.of(Encoded.Kind.BIGINT, value.signum() < 0 ? "-" + digits : digits);
    }

    static Value of(byte[] value) {
        return Encoded.of(Encoded.Kind.BYTES, HexFormat.of().formatHex(value));
    }
}

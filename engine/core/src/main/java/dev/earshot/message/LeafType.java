package dev.earshot.message;

import dev.earshot.common.internal.Internal;
import java.util.Locale;

/** The built-in leaves. */
public enum LeafType implements Type {
    BOOL("true or false"),
    I8(Byte.MIN_VALUE, Byte.MAX_VALUE),
    U8(0, 0xff),
    I16(Short.MIN_VALUE, Short.MAX_VALUE),
    U16(0, 0xffff),
    I32(Integer.MIN_VALUE, Integer.MAX_VALUE),
    U32(0, 0xffff_ffffL),
    I64(Long.MIN_VALUE, Long.MAX_VALUE),
    U64(0, -1),
    F32("a number of magnitude up to 3.4e38"),
    F64("a number"),
    STRING("a string"),
    BYTES("bytes"),
    UUID("a UUID in lower case");

    private final String allowed;
    private final long min;
    /** Unsigned. Zero for a leaf that is not an integer. */
    private final long max;

    LeafType(String allowed) {
        this.allowed = allowed;
        this.min = 0;
        this.max = 0;
    }

    LeafType(long min, long max) {
        this.allowed = "a whole number from " + min + " to " + Long.toUnsignedString(max);
        this.min = min;
        this.max = max;
    }

    public boolean isInteger() {
        return max != 0;
    }

    @Internal
    public long min() {
        return min;
    }

    @Internal
    public long max() {
        return max;
    }

    @Override
    public String allowed() {
        return allowed;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

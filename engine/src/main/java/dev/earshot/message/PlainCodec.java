package dev.earshot.message;

import dev.earshot.common.Limit;
import org.jspecify.annotations.Nullable;

/** Whole messages and deltas of plain values, within a limit on their size. Throws {@link Fault}s. */
record PlainCodec(Type type, int limit) {
    private static final int FIRST_CAPACITY = 64;

    byte[] encode(@Nullable Object value) {
        Object plain = PlainValues.fit(type, value);
        WireWriter out = write(plain, false);
        return (out.lacksTails() ? write(plain, true) : out).finish();
    }

    private WireWriter write(@Nullable Object plain, boolean tails) {
        WireWriter out = writer(tails);
        if (Layout.of(type).hasFrameBit()) {
            out.frameBit();
        }
        WireValues.write(out, type, plain);
        return out;
    }

    @Nullable
    Object decode(byte[] bytes) {
        WireReader in = reader(bytes, false);
        if (Layout.of(type).hasFrameBit()) {
            in.frameBit();
        }
        Object plain = WireValues.read(in, type);
        in.finish();
        return plain;
    }

    /** A copy of the value as a receiver would have it. */
    @Nullable
    Object rounded(@Nullable Object value) {
        return decode(encode(value));
    }

    byte[] encodeDelta(@Nullable Object base, @Nullable Object next) {
        WireWriter out = writer(Layout.of(type).hasTail());
        WireDeltas.write(out, type, rounded(base), rounded(next));
        return out.finish();
    }

    /** Takes over {@code roundedBase}. */
    @Nullable
    Object decodeDelta(@Nullable Object roundedBase, byte[] delta) {
        WireReader in = reader(delta, Layout.of(type).hasTail());
        Object plain = WireDeltas.read(in, type, roundedBase);
        in.finish();
        return plain;
    }

    private WireWriter writer(boolean tails) {
        return new WireWriter(Math.min(FIRST_CAPACITY, limit), limit, tails);
    }

    private WireReader reader(byte[] bytes, boolean tails) {
        checkSize(bytes, limit);
        return new WireReader(bytes, tails);
    }

    static void checkSize(byte[] bytes, int limit) {
        if (bytes.length > limit) {
            String allowed = limit + " (the limit " + Limit.MESSAGE_BYTES.optionName() + ")";
            throw new Fault("has " + bytes.length + " bytes; allowed: " + allowed, limit, null);
        }
    }
}

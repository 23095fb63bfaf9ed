package dev.earshot.message;

import dev.earshot.common.Limit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whole messages and deltas of plain values, within a limit on their size. Throws {@link Fault}s. */
record PlainCodec(Type type, int limit) {
    private static final int FIRST_CAPACITY = 1024;

    byte[] encode(@Nullable Object value) {
        Object plain = PlainValues.fit(type, value);
        Consumer<WireWriter> content = out -> {
            if (Layout.of(type).hasFrameBit()) {
                out.frameBit();
            }
            WireValues.write(out, type, plain);
        };
        WireWriter out = write(false, content);
        return (out.lacksTails() ? write(true, content) : out).finish();
    }

    private WireWriter write(boolean tails, Consumer<WireWriter> content) {
        int capacity = Math.min(FIRST_CAPACITY, limit);
        while (true) {
            try {
                var out = new WireWriter(capacity, tails);
                content.accept(out);
                return out;
            } catch (WireWriter.Full full) {
                capacity = full.nextCapacity(limit);
            }
        }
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
        Object before = rounded(base);
        Object after = rounded(next);
        return write(Layout.of(type).hasTail(), out -> WireDeltas.write(out, type, before, after))
                .finish();
    }

    /** Takes over {@code roundedBase}. */
    @Nullable
    Object decodeDelta(@Nullable Object roundedBase, byte[] delta) {
        WireReader in = reader(delta, Layout.of(type).hasTail());
        Object plain = WireDeltas.read(in, type, roundedBase);
        in.finish();
        return plain;
    }

    private WireReader reader(byte[] bytes, boolean tails) {
        checkSize(bytes, limit);
        return new WireReader(bytes, tails, true);
    }

    static void checkSize(byte[] bytes, int limit) {
        if (bytes.length > limit) {
            String allowed = limit + " (the limit " + Limit.MESSAGE_BYTES.optionName() + ")";
            throw new Fault("has " + bytes.length + " bytes; allowed: " + allowed, limit, null);
        }
    }
}

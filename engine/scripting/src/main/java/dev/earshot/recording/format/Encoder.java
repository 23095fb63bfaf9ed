package dev.earshot.recording.format;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;

/** Writes the blocks of one file, piece by piece. Fixed-width numbers have their highest byte first. */
final class Encoder {
    private static final int RETAINED_BUFFER_BYTES = 1 << 16;

    private final Map<String, Integer> names = new HashMap<>();
    private byte[] bytes = new byte[256];
    private int size;

    /** Encodes {@code content} on its own: outside any block, and with an empty table of names. */
    static byte[] standalone(Consumer<Encoder> content) {
        var encoder = new Encoder();
        content.accept(encoder);
        return Arrays.copyOf(encoder.bytes, encoder.size);
    }

    byte[] block(int kind, Consumer<Encoder> content) {
        size = 0;
        u64(0);
        u8(kind);
        content.accept(this);
        int length = size - RecordingFormat.BLOCK_HEAD;
        u32(RecordingFormat.checksum(bytes, RecordingFormat.BLOCK_HEAD, length));
        ByteBuffer.wrap(bytes).putInt(length).putInt(RecordingFormat.checksum(bytes, 0, Integer.BYTES));
        byte[] block = Arrays.copyOf(bytes, size);
        if (bytes.length > RETAINED_BUFFER_BYTES && size < bytes.length / 8) {
            bytes = new byte[RETAINED_BUFFER_BYTES];
        }
        return block;
    }

    void u8(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.multiplyExact(size, 2));
        }
        bytes[size++] = (byte) value;
    }

    void u32(int value) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            u8(value >>> shift);
        }
    }

    void u64(long value) {
        u32((int) (value >>> 32));
        u32((int) value);
    }

    /** Seven bits in a byte, lowest first; the top bit says that more follow. */
    void varint(long unsigned) {
        long rest = unsigned;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            u8((int) rest | 0x80);
        }
        u8((int) rest);
    }

    void signed(long value) {
        varint((value << 1) ^ (value >> 63));
    }

    void bytes(byte[] value) {
        varint(value.length);
        for (byte each : value) {
            u8(each);
        }
    }

    /** Writes UTF-16 units, as UTF-8 would lose a lone surrogate. */
    void text(String value) {
        varint(value.length());
        for (int i = 0; i < value.length(); i++) {
            varint(value.charAt(i));
        }
    }

    /** Writes a text that is likely to recur: 0 and the text the first time, and only its number after that. */
    void name(String value) {
        Integer number = names.get(value);
        varint(number == null ? 0 : number);
        if (number == null) {
            text(value);
            if (RecordingFormat.isInterned(value, names.size())) {
                names.put(value, names.size() + 1);
            }
        }
    }

    <T> void list(Collection<T> items, Consumer<T> item) {
        varint(items.size());
        items.forEach(item);
    }

    <T> void named(SortedMap<String, T> values, Consumer<T> value) {
        list(values.entrySet(), entry -> {
            name(entry.getKey());
            value.accept(entry.getValue());
        });
    }
}

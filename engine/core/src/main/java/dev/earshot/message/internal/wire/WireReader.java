package dev.earshot.message.internal.wire;

import dev.earshot.message.internal.CodecFault;
import java.util.Arrays;
import java.util.UUID;

/** Reads what {@link WireWriter} wrote. Bad bytes are a {@link CodecFault} with the offset at which they were found. */
public final class WireReader {
    /** What {@link #endTail} needs to go on with the bits before the tail. */
    public record Mark(int end, int bitBuffer, int bufferedBits) {}

    private final byte[] bytes;
    private int at;
    private int end;
    /** The unread bits of the open byte. */
    private int bitBuffer;

    private int bufferedBits;
    private boolean tails;
    private final boolean exact;

    /**
     * A reader that is not {@code exact} saves a test on each read. It refuses the same bytes, but maybe later, and with
     * any runtime exception.
     */
    public WireReader(byte[] bytes, boolean tails, boolean exact) {
        this.exact = exact;
        this.bytes = bytes;
        this.end = bytes.length;
        this.tails = tails;
    }

    public int offset() {
        return at;
    }

    /** A fault in what was just read. */
    public CodecFault faultAtLastRead(String found, String allowed) {
        return fault(found, allowed, Math.max(0, at - 1));
    }

    private static CodecFault fault(String found, String allowed, int offset) {
        return new CodecFault("is " + found + "; allowed: " + allowed, offset, null);
    }

    private static CodecFault cutShort(int offset) {
        return new CodecFault("is cut short", offset, null);
    }

    public void finish() {
        if (at != end) {
            throw new CodecFault("runs on for " + (end - at) + (end - at == 1 ? " byte" : " bytes"), at, null);
        }
        if (bitBuffer != 0) {
            throw new CodecFault("has bits set after its last field", at - 1, null);
        }
    }

    /** Returns where the next {@code count} bytes are. */
    private int take(int count) {
        int from = at;
        if (exact && count > end - from) {
            throw cutShort(end);
        }
        at = from + count;
        return from;
    }

    boolean bool() {
        if (bufferedBits == 0) {
            bitBuffer = bytes[take(1)] & 0xff;
            bufferedBits = 8;
        }
        boolean value = (bitBuffer & 1) != 0;
        bitBuffer >>>= 1;
        bufferedBits--;
        return value;
    }

    /** At most 8. */
    int fewBits(int count) {
        int word = bitBuffer;
        int have = bufferedBits;
        if (count > have) {
            word |= (bytes[take(1)] & 0xff) << have;
            have += Byte.SIZE;
        }
        bitBuffer = word >>> count;
        bufferedBits = have - count;
        return word & ((1 << count) - 1);
    }

    /** At most 56. */
    long bits(int count) {
        long word = bitBuffer;
        int have = bufferedBits;
        if (count > have) {
            int more = LittleEndian.bytesFor(count - have);
            word |= LittleEndian.load(bytes, take(more)) << have;
        }
        bufferedBits = (have - count) & 7;
        bitBuffer = (int) (word >>> count) & ((1 << bufferedBits) - 1);
        return word & ((1L << count) - 1);
    }

    /** The characters of a short string, whose head has been read. */
    String packed(int length) {
        int count = PackedAscii.CHAR_BITS * length - bufferedBits;
        String text = PackedAscii.unpack(length, bitBuffer, bufferedBits, bytes, take(LittleEndian.bytesFor(count)));
        bitBuffer = count > 0 ? (bytes[at - 1] & 0xff) >>> (8 - (-count & 7)) : bitBuffer >>> (bufferedBits + count);
        bufferedBits = -count & 7;
        return text;
    }

    /** The number of a step or a choice, from 0 to {@code last}. */
    public long index(int bits, long last) {
        return upTo(last, bits <= Byte.SIZE ? fewBits(bits) : bits(bits));
    }

    /** The position of a variant, or of a name in a choice that can grow, from 0 to {@code last}. */
    public int position(int last) {
        return (int) upTo(last, anyGap());
    }

    private long upTo(long last, long index) {
        if (index > last) {
            throw faultAtLastRead("number " + index + " of its values", "0 to " + last);
        }
        return index;
    }

    long i8() {
        return bytes[take(1)];
    }

    long u8() {
        return i8() & 0xff;
    }

    long i16() {
        return (short) LittleEndian.SHORT.get(bytes, take(Short.BYTES));
    }

    long u16() {
        return i16() & 0xffff;
    }

    int i32() {
        int zigzag = bytes[take(1)];
        if (zigzag < 0) {
            int second = bytes[take(1)];
            zigzag = second > 0 ? (zigzag & 0x7f) | second << 7 : (int) within32(longVarint(zigzag, second));
        }
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    public long u32() {
        return within32(u64());
    }

    private long within32(long value) {
        if (value >>> Integer.SIZE != 0) {
            throw faultAtLastRead("a varint of more than 32 bits", "up to 32");
        }
        return value;
    }

    long i64() {
        long value = u64();
        return (value >>> 1) ^ -(value & 1);
    }

    long u64() {
        long first = i8();
        if (first >= 0) {
            return first;
        }
        long second = i8();
        return second > 0 ? (first & 0x7f) | second << 7 : longVarint(first, second);
    }

    private long longVarint(long first, long second) {
        long value = (first & 0x7f) | (second & 0x7f) << 7;
        long last = second;
        for (int shift = 14; last < 0; shift += 7) {
            last = i8();
            if (shift == 63 && (last & ~1) != 0) {
                throw faultAtLastRead("a varint of more than 64 bits", "up to 64");
            }
            value |= (last & 0x7f) << shift;
        }
        if (last == 0) {
            throw faultAtLastRead("an overlong varint", "its shortest form");
        }
        return value;
    }

    float f32() {
        return Float.intBitsToFloat((int) LittleEndian.INT.get(bytes, take(Float.BYTES)));
    }

    double f64() {
        return Double.longBitsToDouble((long) LittleEndian.LONG.get(bytes, take(Double.BYTES)));
    }

    UUID uuid() {
        long high = (long) LittleEndian.LONG.get(bytes, take(Long.BYTES));
        long low = (long) LittleEndian.LONG.get(bytes, take(Long.BYTES));
        return new UUID(Long.reverseBytes(high), Long.reverseBytes(low));
    }

    private long anyGap() {
        int rest = 0;
        while (!bool()) {
            if (++rest >= Integer.SIZE) {
                throw faultAtLastRead("a gap of more than 32 bits", "up to 32");
            }
        }
        return (1L << rest) + (rest <= Byte.SIZE ? fewBits(rest) : bits(rest)) - 1;
    }

    /** A run of at most {@code max} unchanged elements. */
    int gap(int max) {
        long gap = anyGap();
        if (gap > max) {
            throw faultAtLastRead("a gap of " + gap, "up to " + max);
        }
        return (int) gap;
    }

    /** Reads a count of bytes, and makes sure that they are there. */
    private int blockLength() {
        long length = u32();
        if (length > end - at) {
            throw cutShort(end);
        }
        return (int) length;
    }

    byte[] block() {
        int from = take(blockLength());
        return Arrays.copyOfRange(bytes, from, at);
    }

    public int length(int max) {
        return count(max, "a list");
    }

    int mapSize(int max) {
        return count(max, "a Map");
    }

    private int count(int max, String what) {
        long length = max > WireLayout.MAX_SHORT_LIST_LENGTH ? u32() : fewBits(WireLayout.lengthBits(max));
        if (length > max) {
            throw faultAtLastRead(what + " of " + length, what + " of at most " + max);
        }
        return (int) length;
    }

    /** Makes sure, before room is made for them, that {@code count} elements can be in the bytes that are left. */
    public void expect(int count, int minBits) {
        if ((long) count * Math.max(1, minBits) > 8L * (end - at) + bufferedBits) {
            throw cutShort(end);
        }
    }

    void filler() {
        if (bool()) {
            throw faultAtLastRead("a filler bit of 1", "0");
        }
    }

    void frameBit() {
        tails = bool();
    }

    /** For a composite that knows no optional fields at its end. */
    void skipTail() {
        if (tails && bool()) {
            take(blockLength());
        }
    }

    /** Narrows reading to the tail, which is empty if the composite has none. */
    Mark beginTail() {
        int length = tails && bool() ? blockLength() : 0;
        var mark = new Mark(end, bitBuffer, bufferedBits);
        end = at + length;
        bitBuffer = 0;
        bufferedBits = 0;
        return mark;
    }

    /** Whether the tail's next field is present. One that the writer did not know is absent. */
    boolean tailHasNext() {
        return (bufferedBits > 0 || at < end) && bool();
    }

    /** Skips the fields that this version does not know. */
    void endTail(Mark mark) {
        if (at > end) {
            throw cutShort(end);
        }
        at = end;
        end = mark.end;
        bitBuffer = mark.bitBuffer;
        bufferedBits = mark.bufferedBits;
    }
}

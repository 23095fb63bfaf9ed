package dev.earshot.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Strings on the wire. Short ASCII, which names mostly are, is packed; anything else is UTF-8.
 *
 * <pre>
 * | head: 5 bits, 0 to 30 | that many characters of 7 bits |
 * | head: 5 bits, 31      | varint: byte count | UTF-8     |
 * </pre>
 */
final class WireStrings {
    private static final int CHAR_BITS = 7;
    /** Characters that move as one word. */
    private static final int RUN = 8;

    private static final int RUN_BITS = RUN * CHAR_BITS;
    private static final char REPLACEMENT = 0xfffd;

    private WireStrings() {}

    static void write(WireWriter out, String text) {
        if (text.length() >= Layout.UNPACKED_STRING || !writePacked(out, text)) {
            writeUtf8(out, text);
        }
    }

    /** Writes nothing and returns false unless the text is ASCII. */
    private static boolean writePacked(WireWriter out, String text) {
        int length = text.length();
        if (length <= RUN) {
            long only = length == RUN ? packRun(text, 0) : packShort(text);
            if (only >= 0) {
                out.bits(only << Layout.STRING_HEAD_BITS | length, Layout.STRING_HEAD_BITS + CHAR_BITS * length);
            }
            return only >= 0;
        }
        // Spelt out, as a loop of up to four turns costs more than its work. The last run overlaps the one before.
        int overlap = -length & (RUN - 1);
        long first = packRun(text, 0);
        long second = length > 2 * RUN ? packRun(text, RUN) : 0;
        long third = length > 3 * RUN ? packRun(text, 2 * RUN) : 0;
        long last = packRun(text, length - RUN) >> (CHAR_BITS * overlap);
        if ((first | second | third | last) < 0) {
            return false;
        }
        out.bits(first << Layout.STRING_HEAD_BITS | length, Layout.STRING_HEAD_BITS + RUN_BITS);
        if (length > 2 * RUN) {
            out.bits(second, RUN_BITS);
        }
        if (length > 3 * RUN) {
            out.bits(third, RUN_BITS);
        }
        out.bits(last, RUN_BITS - CHAR_BITS * overlap);
        return true;
    }

    /** Like the two below, gives a negative number for what is not ASCII. */
    private static long packShort(String text) {
        long word = 0;
        int all = 0;
        for (int i = text.length() - 1; i >= 0; i--) {
            all |= text.charAt(i);
            word = word << CHAR_BITS | text.charAt(i);
        }
        return all < 0x80 ? word : -1;
    }

    private static long packRun(String text, int from) {
        return packFour(text, from) | packFour(text, from + 4) << (4 * CHAR_BITS);
    }

    private static long packFour(String text, int from) {
        int a = text.charAt(from);
        int b = text.charAt(from + 1);
        int c = text.charAt(from + 2);
        int d = text.charAt(from + 3);
        return (a | b | c | d) < 0x80 ? a | b << CHAR_BITS | c << (2 * CHAR_BITS) | d << (3 * CHAR_BITS) : -1;
    }

    private static void writeUtf8(WireWriter out, String text) {
        out.bits(Layout.UNPACKED_STRING, Layout.STRING_HEAD_BITS);
        out.block(wellFormed(text).getBytes(UTF_8));
    }

    /** Java would encode a lone surrogate as "?". */
    private static String wellFormed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                int[] points = text.codePoints()
                        .map(point -> Character.getType(point) == Character.SURROGATE ? REPLACEMENT : point)
                        .toArray();
                return new String(points, 0, points.length);
            }
        }
        return text;
    }

    @SuppressWarnings("deprecation") // that constructor is exact for ASCII, and much the fastest
    static String read(WireReader in) {
        int length = in.fewBits(Layout.STRING_HEAD_BITS);
        if (length == Layout.UNPACKED_STRING) {
            return readUtf8(in);
        }
        byte[] ascii = new byte[Layout.UNPACKED_STRING + 1];
        for (int from = 0; from < length; from += RUN) {
            Bytes.LONG.set(ascii, from, spread(in.bits(CHAR_BITS * Math.min(RUN, length - from))));
        }
        return new String(ascii, 0, 0, length);
    }

    /** Gives each of eight 7-bit characters a byte of its own, by halves. */
    private static long spread(long packed) {
        long word = (packed & 0x0000_0000_0fff_ffffL) | (packed & 0x00ff_ffff_f000_0000L) << 4;
        word = (word & 0x0000_3fff_0000_3fffL) | (word & 0x0fff_c000_0fff_c000L) << 2;
        return (word & 0x007f_007f_007f_007fL) | (word & 0x3f80_3f80_3f80_3f80L) << 1;
    }

    private static String readUtf8(WireReader in) {
        byte[] utf8 = in.block();
        String text = new String(utf8, UTF_8);
        if (text.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(text.getBytes(UTF_8), utf8)) {
            throw in.bad("malformed text", "UTF-8");
        }
        return text;
    }
}

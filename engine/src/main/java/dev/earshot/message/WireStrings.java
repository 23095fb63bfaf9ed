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

    private static final char REPLACEMENT = 0xfffd;

    private WireStrings() {}

    static void write(WireWriter out, String text) {
        int length = text.length();
        if (length >= Layout.UNPACKED_STRING || !isAscii(text)) {
            out.bits(Layout.UNPACKED_STRING, Layout.STRING_HEAD_BITS);
            out.block(wellFormed(text).getBytes(UTF_8));
            return;
        }
        out.bits(length, Layout.STRING_HEAD_BITS);
        for (int from = 0; from < length; from += RUN) {
            int count = Math.min(RUN, length - from);
            long word = 0;
            for (int i = 0; i < count; i++) {
                word |= (long) text.charAt(from + i) << (CHAR_BITS * i);
            }
            out.bits(word, CHAR_BITS * count);
        }
    }

    private static boolean isAscii(String text) {
        int all = 0;
        for (int i = 0; i < text.length(); i++) {
            all |= text.charAt(i);
        }
        return all < 0x80;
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
        int length = (int) in.bits(Layout.STRING_HEAD_BITS);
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

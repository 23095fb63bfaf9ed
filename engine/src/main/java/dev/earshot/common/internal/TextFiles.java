package dev.earshot.common.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Reads text as editors save it. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TextFiles() {}

    /** UTF-8 or UTF-16, with or without a byte order mark; what is neither is taken for Windows' Latin-1. */
    public static String decode(byte[] bytes) {
        String text = decodeWithMark(bytes);
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    private static String decodeWithMark(byte[] bytes) {
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xff;
            int second = bytes[1] & 0xff;
            if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
                return new String(bytes, UTF_16BE);
            }
            if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
                return new String(bytes, UTF_16LE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}

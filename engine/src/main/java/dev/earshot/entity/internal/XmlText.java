package dev.earshot.entity.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.entity.Origin;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns a file's bytes into text for the parser. Editors change a file's encoding and leave its declaration alone, so
 * the bytes are believed first and the declaration second.
 */
final class XmlText {
    private static final Pattern DECLARATION = Pattern.compile("\\s*+<\\?xml\\s[^<>]*\\?>");
    private static final Pattern ENCODING = Pattern.compile("encoding\\s*=\\s*[\"']([^\"']*)");
    private static final int LONGEST_DECLARATION = 1024;
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char UNREADABLE = '\uFFFD';
    /** What editors mean by Latin-1: the same letters, plus the euro sign and curly quotes. */
    private static final Charset WINDOWS_LATIN = Charset.forName("windows-1252");

    private XmlText() {}

    /** Returns text with line feeds for line ends and blanks for its declaration, or null after adding a fault. */
    static @Nullable String decode(String file, byte[] bytes, Faults faults) {
        Charset charset = evident(bytes);
        if (charset == null) {
            String declared = declaredEncoding(bytes);
            try {
                charset = eightBit(bytes, Charset.forName(declared));
            } catch (IllegalArgumentException e) {
                faults.add(
                        new Origin(file, 1, 1),
                        "unknown encoding " + Faults.excerpt(declared) + "; save the file as UTF-8");
                return null;
            }
        }
        try {
            return tidy(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            String text = tidy(new String(bytes, charset));
            faults.add(
                    new TagLocator(file, text).originOf(Math.max(0, text.indexOf(UNREADABLE))),
                    "these bytes are not " + charset.name() + " like the rest; save the file as UTF-8");
            return null;
        }
    }

    /** The encoding that a byte order mark, or the zeros around the first character, give away. */
    private static @Nullable Charset evident(byte[] bytes) {
        if (bytes.length < 4) {
            return bytes.length == 3 && bytes[0] == (byte) 0xEF ? UTF_8 : null;
        }
        int head = ByteBuffer.wrap(bytes).getInt();
        if (head >>> 8 == 0xEFBBBF) {
            return UTF_8;
        } else if (head >>> 16 == 0) {
            return Charset.forName("UTF-32BE");
        } else if ((head & 0xFFFF) == 0) {
            return Charset.forName("UTF-32LE");
        } else if (head >>> 16 == 0xFEFF || bytes[0] == 0) {
            return UTF_16BE;
        }
        return head >>> 16 == 0xFFFE || bytes[1] == 0 ? UTF_16LE : null;
    }

    private static String declaredEncoding(byte[] bytes) {
        Matcher declaration =
                DECLARATION.matcher(new String(bytes, 0, Math.min(bytes.length, LONGEST_DECLARATION), ISO_8859_1));
        Matcher encoding = ENCODING.matcher(declaration.lookingAt() ? declaration.group() : "");
        return encoding.find() ? encoding.group(1) : UTF_8.name();
    }

    /** UTF-8 and Latin-1 tell themselves apart: Latin-1 text all but never holds a well-formed UTF-8 sequence. */
    private static Charset eightBit(byte[] bytes, Charset declared) {
        boolean unicodeOrLatin = declared.name().contains("UTF")
                || declared.equals(US_ASCII)
                || declared.equals(ISO_8859_1)
                || declared.equals(WINDOWS_LATIN);
        if (!unicodeOrLatin) {
            return declared;
        }
        String text = new String(bytes, UTF_8);
        if (text.indexOf(UNREADABLE) < 0 || new String(bytes, ISO_8859_1).contains("\u00EF\u00BF\u00BD")) {
            return UTF_8;
        }
        boolean partlyUtf8 = declared.equals(UTF_8) && text.chars().anyMatch(c -> c > 127 && c != UNREADABLE);
        return partlyUtf8 ? UTF_8 : WINDOWS_LATIN;
    }

    private static String tidy(String decoded) {
        String text = !decoded.isEmpty() && decoded.charAt(0) == BYTE_ORDER_MARK ? decoded.substring(1) : decoded;
        text = text.replace("\r\n", "\n").replace('\r', '\n');
        Matcher declaration = DECLARATION.matcher(text);
        return declaration.lookingAt()
                ? declaration.group().replaceAll("[^\n]", " ") + text.substring(declaration.end())
                : text;
    }
}

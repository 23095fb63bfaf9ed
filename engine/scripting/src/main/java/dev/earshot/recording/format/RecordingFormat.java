package dev.earshot.recording.format;

import java.util.zip.CRC32C;

/**
 * The overall layout of a recording. Every later release must read these versions, so nothing in the format is borrowed
 * from the protocol, which may change.
 *
 * <pre>
 * file:   | magic, 8 bytes | version, u16 | header block | a block for each frame, from 0 | end block |
 * block:  | length, u32 | checksum of the length, u32 | kind, 1 byte | content | checksum of kind and content, u32 |
 * </pre>
 *
 * The length has a checksum of its own, as a damaged one could otherwise pass for a file that was cut short.
 */
final class RecordingFormat {
    /** As Latin-1. The first and last bytes reveal a file that was damaged by being copied as text. */
    static final String MAGIC = "\u0089EARREC\n";

    /** A file has this version unless it has mods, credentials or a {@link #HOST} block, which the first release lacks. */
    static final int FIRST_VERSION = 1;

    static final int VERSION = 2;

    static final int HEADER = 1;
    static final int FRAME = 2;
    static final int END = 3;

    /** A list of a host's calls, which belong to the frame in the next block. */
    static final int HOST = 4;

    /** The bytes of a block before its kind. */
    static final int BLOCK_HEAD = 2 * Integer.BYTES;

    private static final int MAX_NAMES = 65_536;
    private static final int MAX_NAME_LENGTH = 256;

    private RecordingFormat() {}

    static int checksum(byte[] bytes, int offset, int length) {
        var checksum = new CRC32C();
        checksum.update(bytes, offset, length);
        return (int) checksum.getValue();
    }

    /** Whether a name that is written in full is added to the table of names, which has {@code numbered} entries. */
    static boolean isInterned(String name, int numbered) {
        return numbered < MAX_NAMES && name.length() <= MAX_NAME_LENGTH;
    }
}

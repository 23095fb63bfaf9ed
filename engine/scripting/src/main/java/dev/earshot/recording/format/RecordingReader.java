package dev.earshot.recording.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.earshot.common.internal.FileErrors;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a recording frame by frame, holding only one at a time. */
public final class RecordingReader implements AutoCloseable {
    private static final String ALLOWED = "; allowed: a file that --record wrote";

    private final Path file;
    private final long size;
    private final InputStream in;
    private final Decoder decoder = new Decoder();
    private final Header header;
    private long position;
    private long blockStart;
    private long frames;
    private boolean cutShort;

    private RecordingReader(Path file, InputStream in) throws IOException, RecordingException {
        this.file = file;
        this.in = in;
        size = Files.size(file);
        checkVersion();
        byte[] body = nextBlock();
        if (body == null) {
            throw cutBeforeFirstFrame();
        }
        header = decode(body, RecordingFormat.HEADER, Header::read);
    }

    /** Whether a file that begins with {@code start}, read as ISO 8859-1, is a recording. */
    public static boolean isStartOfOne(String start) {
        return start.startsWith(RecordingFormat.MAGIC);
    }

    public static RecordingReader open(Path file) throws RecordingException {
        if (Files.isDirectory(file) || Files.notExists(file)) {
            throw new RecordingException(file, (Files.exists(file) ? "this is a folder" : "no such file") + ALLOWED);
        }
        InputStream in = InputStream.nullInputStream();
        try {
            in = new BufferedInputStream(new FileInputStream(file.toFile()), 1 << 16);
            return new RecordingReader(file, in);
        } catch (IOException e) {
            close(in);
            throw unreadable(file, e);
        } catch (RecordingException refused) {
            close(in);
            throw refused;
        }
    }

    public Header header() {
        return header;
    }

    /** From 0 to 1; always 0 for a pipe. */
    public double fractionRead() {
        return size == 0 ? 0 : Math.min(1, position / (double) size);
    }

    /** Whether the frames ran out with no end block after them, as when the recording process was killed. */
    public boolean cutShort() {
        return cutShort;
    }

    /** The next frame, or none after the last whole one; then this must not be called again. */
    public Optional<Frame> next() throws RecordingException {
        try {
            byte[] body = nextBlock();
            List<HostCall> hostCalls = List.of();
            if (body != null && body[0] == RecordingFormat.HOST) {
                hostCalls = decode(body, RecordingFormat.HOST, calls -> calls.list(() -> HostCall.read(calls)));
                body = nextBlock();
            }
            if (body == null && frames == 0) {
                throw cutBeforeFirstFrame();
            }
            if (body == null) {
                cutShort = true;
                return Optional.empty();
            }
            if (body[0] == RecordingFormat.END && frames > 0) {
                checkEnd(decode(body, RecordingFormat.END, Decoder::varint));
                return Optional.empty();
            }
            Frame frame = decodeFrame(body, hostCalls);
            if (frame.number() != frames) {
                throw damaged("frame " + frame.number() + " is out of its place");
            }
            frames++;
            return Optional.of(frame);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private Frame decodeFrame(byte[] body, List<HostCall> hostCalls) throws RecordingException {
        return decode(body, RecordingFormat.FRAME, content -> FrameFormat.read(content, hostCalls));
    }

    private void checkVersion() throws IOException, RecordingException {
        String magic = new String(take(RecordingFormat.MAGIC.length()), ISO_8859_1);
        if (magic.isEmpty() || !RecordingFormat.MAGIC.startsWith(magic)) {
            throw new RecordingException(file, (magic.isEmpty() ? "empty, so " : "") + "not a recording" + ALLOWED);
        }
        byte[] bytes = take(Character.BYTES);
        if (bytes.length < Character.BYTES) {
            throw cutBeforeFirstFrame();
        }
        int version = ByteBuffer.wrap(bytes).getChar();
        if (version == 0) {
            throw damaged("there is no format version 0");
        }
        if (version > RecordingFormat.VERSION) {
            throw new RecordingException(
                    file,
                    "recorded by a newer Earshot, in format version " + version + "; allowed: versions up to "
                            + RecordingFormat.VERSION);
        }
    }

    private void checkEnd(long framesWritten) throws IOException, RecordingException {
        if (framesWritten != frames) {
            throw damaged("frames are missing");
        }
        blockStart = position;
        if (in.read() >= 0) {
            throw damaged("something follows the end");
        }
    }

    /** The next block's kind and content, or null if the file ends before the block does. */
    private byte @Nullable [] nextBlock() throws IOException, RecordingException {
        blockStart = position;
        byte[] head = take(RecordingFormat.BLOCK_HEAD);
        if (head.length < RecordingFormat.BLOCK_HEAD) {
            return null;
        }
        int length = ByteBuffer.wrap(head).getInt();
        if (length < 1
                || ByteBuffer.wrap(head).getInt(Integer.BYTES) != RecordingFormat.checksum(head, 0, Integer.BYTES)) {
            return cutOrDamaged(Arrays.copyOfRange(head, Integer.BYTES, head.length));
        }
        byte[] body = take(length);
        byte[] checksum = take(Integer.BYTES);
        if (checksum.length < Integer.BYTES) {
            return null;
        }
        return ByteBuffer.wrap(checksum).getInt() == RecordingFormat.checksum(body, 0, length)
                ? body
                : cutOrDamaged(checksum);
    }

    /** After a loss of power, a file may have its full length, with zeros for all that never reached the disk. */
    private byte @Nullable [] cutOrDamaged(byte[] wrongChecksum) throws IOException, RecordingException {
        int next = ByteBuffer.wrap(wrongChecksum).getInt();
        while (next == 0) {
            next = in.read();
            if (next < 0) {
                return null;
            }
        }
        throw damaged("a checksum is wrong");
    }

    private <T> T decode(byte[] body, int kind, Function<Decoder, T> content) throws RecordingException {
        if (body[0] != kind) {
            throw damaged("a block is out of its place");
        }
        try {
            return decoder.read(Arrays.copyOfRange(body, 1, body.length), content);
        } catch (Decoder.Malformed e) {
            throw damaged(String.valueOf(e.getMessage()));
        }
    }

    private byte[] take(int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        position += bytes.length;
        return bytes;
    }

    private RecordingException cutBeforeFirstFrame() {
        return new RecordingException(file, "cut short before its first frame, so there is nothing to replay");
    }

    private RecordingException damaged(String what) {
        String where = frames == 0 ? "before its first frame" : "after frame " + (frames - 1);
        return new RecordingException(file, "damaged " + where + ": " + what + " (at byte " + blockStart + ")");
    }

    private static RecordingException unreadable(Path file, IOException e) {
        return new RecordingException(
                file,
                "cannot be read (" + (Files.isReadable(file) ? FileErrors.reasonOf(e) : "permission denied") + ")");
    }

    @Override
    public void close() {
        close(in);
    }

    private static void close(InputStream in) {
        try {
            in.close();
        } catch (IOException e) {
            // Nothing is lost: the file was only read.
        }
    }
}

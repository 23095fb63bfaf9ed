package dev.earshot.recording.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** Turns a header and frames into the blocks of one file. Any thread, as the process may end in mid-frame. */
public final class RecordingWriter {
    private final Spool.File file;
    private final Encoder encoder = new Encoder();
    private long frames;
    private boolean versionRaised;

    public RecordingWriter(Spool.File file) {
        this.file = file;
    }

    public synchronized void begin(Header header) {
        file.append(start(header.mods().isEmpty() ? RecordingFormat.FIRST_VERSION : RecordingFormat.VERSION));
        file.append(encoder.block(RecordingFormat.HEADER, header::write));
    }

    private static byte[] start(int version) {
        return ByteBuffer.allocate(RecordingFormat.MAGIC.length() + Character.BYTES)
                .put(RecordingFormat.MAGIC.getBytes(ISO_8859_1))
                .putChar((char) version)
                .array();
    }

    /** Returns false if the file accepts no more bytes. */
    public synchronized boolean write(Frame frame) {
        frames++;
        if (!versionRaised && !fitsFirstVersion(frame)) {
            versionRaised = true;
            file.replaceStart(start(RecordingFormat.VERSION));
        }
        if (!frame.hostCalls().isEmpty()) {
            file.append(
                    encoder.block(RecordingFormat.HOST, out -> out.list(frame.hostCalls(), call -> call.write(out))));
        }
        return file.append(encoder.block(RecordingFormat.FRAME, out -> FrameFormat.write(out, frame)));
    }

    private static boolean fitsFirstVersion(Frame frame) {
        return frame.hostCalls().isEmpty() && frame.events().stream().noneMatch(FrameFormat::hasCredentials);
    }

    /** Does nothing the second time. */
    public synchronized void end() {
        if (frames > 0) {
            file.append(encoder.block(RecordingFormat.END, out -> out.varint(frames)));
        }
        file.end();
    }
}

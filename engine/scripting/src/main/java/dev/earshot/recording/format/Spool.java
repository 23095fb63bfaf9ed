package dev.earshot.recording.format;

import dev.earshot.common.internal.FileErrors;
import dev.earshot.common.internal.Text;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes recordings on a background thread, so that no game waits for the disk. If a write fails or too many bytes are
 * queued, that file is abandoned with a note. Any thread.
 */
public final class Spool implements AutoCloseable {
    public static final long MAX_WAITING_BYTES = 64L << 20;

    /** How long bytes are gathered before a write, and so about how much a killed process loses. */
    private static final long BATCH_MILLIS = 25;

    private static final long CLOSE_SECONDS = 10;

    /** An open file. */
    public record Target(Path path, OutputStream stream) {}

    public interface Opener {
        Target open() throws IOException;
    }

    /** Bytes for a file's end, or to write over its start. */
    @SuppressWarnings("ArrayRecordComponent") // passed on, never compared
    private record Piece(byte[] bytes, boolean atStart) {}

    private final long maxWaitingBytes;
    private final Consumer<String> notes;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, work -> {
        var thread = new Thread(work, "earshot-recorder");
        thread.setDaemon(true);
        return thread;
    });
    private long waiting;

    public Spool(long maxWaitingBytes, Consumer<String> notes) {
        this.maxWaitingBytes = maxWaitingBytes;
        this.notes = notes;
    }

    /** The file is opened at its first write; until then, notes call it {@code name}. */
    public File file(Path name, Opener opener) {
        return new File(name, opener);
    }

    /** Waits for the bytes that were accepted, unless the disk hangs. */
    @Override
    public void close() {
        synchronized (this) {
            writer.shutdown();
        }
        try {
            if (!writer.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS)) {
                notes.accept("the recording is cut short: its end was not written within " + CLOSE_SECONDS + " s");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** All but {@link #stream} is guarded by the spool. */
    public final class File {
        private final Opener opener;
        private Path name;
        private List<Piece> queue = new ArrayList<>();
        private boolean scheduled;
        private boolean ended;
        private @Nullable OutputStream stream;

        private File(Path name, Opener opener) {
            this.name = name;
            this.opener = opener;
        }

        /** Takes ownership of the array. Returns false if the file accepts no more bytes. */
        boolean append(byte[] bytes) {
            return add(new Piece(bytes, false));
        }

        /** Writes over the first bytes that were appended, before any later ones are written. A pipe is left as it is. */
        void replaceStart(byte[] bytes) {
            add(new Piece(bytes, true));
        }

        private boolean add(Piece piece) {
            byte[] bytes = piece.bytes;
            String overflowed;
            synchronized (Spool.this) {
                if (ended || writer.isShutdown()) {
                    return false;
                }
                boolean fits = waiting == 0 || waiting + bytes.length <= maxWaitingBytes;
                if (fits) {
                    queue.add(piece);
                    waiting += bytes.length;
                    writeSoon();
                    return true;
                }
                end();
                overflowed =
                        stopped("the disk is too slow, and " + (maxWaitingBytes >> 20) + " MiB are waiting for it");
            }
            notes.accept(overflowed);
            return false;
        }

        /** Closes the file once all that it accepted is written. */
        void end() {
            synchronized (Spool.this) {
                if (!ended && !writer.isShutdown()) {
                    ended = true;
                    writeSoon();
                }
            }
        }

        private void writeSoon() {
            if (!scheduled) {
                scheduled = true;
                var unused = writer.schedule(this::write, BATCH_MILLIS, TimeUnit.MILLISECONDS);
            }
        }

        private void write() {
            List<Piece> batch;
            boolean last;
            synchronized (Spool.this) {
                batch = takeQueue();
                last = ended;
                scheduled = false;
            }
            String fault = null;
            try {
                if (!batch.isEmpty()) {
                    var out = new BufferedOutputStream(opened());
                    for (Piece piece : batch) {
                        if (!piece.atStart) {
                            out.write(piece.bytes);
                        } else if (Files.isRegularFile(name)) {
                            out.flush();
                            Files.write(name, piece.bytes, StandardOpenOption.WRITE);
                        }
                    }
                    out.flush();
                }
                if (last && stream != null) {
                    stream.close();
                }
            } catch (IOException e) {
                fault = FileErrors.reasonOf(e);
            } finally {
                release(batch);
            }
            if (fault != null) {
                giveUp(fault);
            }
        }

        private OutputStream opened() throws IOException {
            if (stream == null) {
                Target target = opener.open();
                stream = target.stream();
                synchronized (Spool.this) {
                    name = target.path();
                }
            }
            return stream;
        }

        private void giveUp(String why) {
            String note;
            synchronized (Spool.this) {
                ended = true;
                release(takeQueue());
                note = stopped(why);
            }
            notes.accept(note);
            OutputStream failed = stream;
            stream = null;
            try (failed) {
                // Only to be closed.
            } catch (IOException again) {
                // The first failure has been reported.
            }
        }

        private List<Piece> takeQueue() {
            List<Piece> taken = queue;
            queue = new ArrayList<>();
            return taken;
        }

        private void release(List<Piece> batch) {
            long bytes = batch.stream().mapToLong(each -> each.bytes.length).sum();
            synchronized (Spool.this) {
                waiting -= bytes;
            }
        }

        private String stopped(String why) {
            return Text.oneLine(name.toString()) + ": the recording has stopped (" + why + "); the game goes on";
        }
    }
}

package dev.earshot.game.spi;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Polls some files for changes. Polling works the same on every system and file system, and for folders that come and
 * go; and it sees only outcomes, so the steps by which an editor saves do not matter. For one thread.
 */
public final class FilePoller {
    /** Saves that are closer than this, such as an editor's and then its formatter's, count as one. */
    public static final long DEBOUNCE_NANOS = TimeUnit.MILLISECONDS.toNanos(120);

    /** Polls are this many scan times apart, up to a maximum, so that a large folder is polled less often. */
    private static final int INTERVAL_PER_SCAN_TIME = 20;

    private static final long MAX_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Supplier<Map<Path, FileStamp>> scan;
    private final LongSupplier clock;
    private Map<Path, FileStamp> seen;
    private Map<Path, FileStamp> handled;
    private long lastCost;
    private long nextPoll;
    private volatile long changedAt;

    /** {@code scan} gives a new map each time. */
    public FilePoller(Supplier<Map<Path, FileStamp>> scan, LongSupplier nanoClock) {
        this.scan = scan;
        clock = nanoClock;
        seen = scan.get();
        handled = seen;
        nextPoll = clock.getAsLong();
        changedAt = nextPoll;
    }

    public void pollIfDue() {
        if (clock.getAsLong() - nextPoll >= 0) {
            poll();
        }
    }

    private void poll() {
        long start = clock.getAsLong();
        Map<Path, FileStamp> found = scan.get();
        long end = clock.getAsLong();
        // One slow scan is more likely a pause of the process than a large folder.
        nextPoll = start + Math.min(MAX_INTERVAL_NANOS, INTERVAL_PER_SCAN_TIME * Math.min(lastCost, end - start));
        lastCost = end - start;
        if (!found.equals(seen)) {
            seen = found;
            changedAt = end;
        }
    }

    /** Adds a file that the next scan will include. {@code stamp} is the version that was last handled. */
    void include(Path file, FileStamp stamp) {
        seen.putIfAbsent(file, stamp);
        handled.putIfAbsent(file, stamp);
    }

    /** Whether no poll has found a change for this long. Any thread. */
    public boolean quietFor(long nanos) {
        return clock.getAsLong() - changedAt >= nanos;
    }

    /** Whether the files have changed since this last returned true, and have then been quiet for this long. */
    public boolean takeChangeOlderThan(long nanos) {
        boolean due = quietFor(nanos) && !seen.equals(handled);
        if (due) {
            handled = seen;
        }
        return due;
    }
}

package dev.earshot.script;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Runs an action, on a thread of its own, when a stretch of work takes too long. It fires at most once. */
final class Watchdog implements AutoCloseable {
    private static final long RESTING = -1;
    private static final long FIRED = -2;

    private final long allowance;
    private final long epoch = System.nanoTime();
    private final AtomicLong startedAt = new AtomicLong(RESTING);
    private final Thread thread;
    private volatile boolean closed;

    Watchdog(long allowanceNanos, Runnable action) {
        allowance = allowanceNanos;
        thread = new Thread(() -> watch(action), "earshot-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    void begin() {
        startedAt.compareAndSet(RESTING, now());
    }

    void end() {
        startedAt.updateAndGet(started -> started == FIRED ? FIRED : RESTING);
    }

    boolean fired() {
        return startedAt.get() == FIRED;
    }

    private long now() {
        return System.nanoTime() - epoch;
    }

    /** Work that begins during a sleep has its deadline after that sleep, so nothing needs to wake this thread. */
    private void watch(Runnable action) {
        while (!closed) {
            long started = startedAt.get();
            long left = started == RESTING ? allowance : started + allowance - now();
            if (left > 0) {
                LockSupport.parkNanos(left);
            } else if (startedAt.compareAndSet(started, FIRED)) {
                action.run();
                return;
            }
        }
    }

    /** Returns when the thread has ended. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

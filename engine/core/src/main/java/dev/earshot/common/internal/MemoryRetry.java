package dev.earshot.common.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A full heap fails whichever thread asks next, not the game that filled it. Work that all games depend on waits here
 * for that game to be stopped.
 */
public final class MemoryRetry {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private MemoryRetry() {}

    /** Runs {@code work}, and again from its start each time that memory runs out. */
    public static void run(Runnable work) {
        while (true) {
            try {
                work.run();
                return;
            } catch (OutOfMemoryError e) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }
}

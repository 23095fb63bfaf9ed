package dev.earshot.bench.harness;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Scripts reach their final speed after anything from 2 to 30 seconds, so no fixed warm-up suits them. */
public final class WarmUp {
    private static final long WINDOW = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int QUIET_WINDOWS = 4;

    private WarmUp() {}

    /** Repeats {@code work} until the compilers' threads have had next to nothing to do for a second. */
    public static void untilCompiled(Runnable work) {
        if (!untilCompiled(work, Duration.ofMinutes(1))) {
            System.err.println("warning: the compilers were still busy after a minute of warm-up");
        }
    }

    /** Returns false if {@code longest} passed first. */
    static boolean untilCompiled(Runnable work, Duration longest) {
        long end = System.nanoTime() + longest.toNanos();
        for (int quiet = 0; quiet < QUIET_WINDOWS; ) {
            if (System.nanoTime() - end > 0) {
                return false;
            }
            long start = System.nanoTime();
            long before = backgroundNanos();
            while (System.nanoTime() - start < WINDOW) {
                work.run();
            }
            quiet = backgroundNanos() - before < (System.nanoTime() - start) / 8 ? quiet + 1 : 0;
        }
        return true;
    }

    /** The processor time of all other threads, less the collector's pauses, which take every core. */
    private static long backgroundNanos() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
                - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime()
                - TimeUnit.MILLISECONDS.toNanos(Heap.pausedMillis())
                        * Runtime.getRuntime().availableProcessors();
    }
}

package dev.earshot.bench.harness;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;

/** Weighs what is reachable in this JVM. */
public final class Heap {
    private static final String SHRINKING = "MaxHeapFreeRatio";

    private Heap() {}

    /** Bytes in use after full collections. Keep what is weighed alive with {@code Reference.reachabilityFence}. */
    public static long used() {
        var memory = ManagementFactory.getMemoryMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            memory.gc();
            least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
        }
        return least;
    }

    /** As {@link #used}, once the script compiler, which works on the Java heap, has come to rest. */
    public static long usedAtRest() {
        WarmUp.untilCompiled(() -> LockSupport.parkNanos(10_000_000));
        return used();
    }

    /** Runs {@code work} on a heap that never shrinks. One that did at each collection would grow again in each sample. */
    public static void neverShrinking(Runnable work) {
        var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        String usual = jvm.getVMOption(SHRINKING).getValue();
        jvm.setVMOption(SHRINKING, "100");
        try {
            work.run();
        } finally {
            jvm.setVMOption(SHRINKING, usual);
        }
    }

    /** How long the collector has stopped this JVM so far. */
    static long pausedMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    public static double mebibytes(long bytes) {
        return bytes / (double) (1 << 20);
    }

    /** As in {@code +0.25 MiB}. */
    public static String change(long bytes) {
        return String.format(Locale.ROOT, "%+.2f MiB", mebibytes(bytes));
    }
}

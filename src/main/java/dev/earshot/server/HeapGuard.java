package dev.earshot.server;

import static java.util.Comparator.comparingDouble;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Stops a room's game before the heap is full, since an {@link OutOfMemoryError} strikes whichever thread comes next. The
 * JVM cannot tell what a room holds, so the one that has lately allocated most is taken for the hoarder.
 */
final class HeapGuard {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);

    /** What a room has allocated counts half after about five seconds. */
    private static final double FADING_PER_LOOK = 0.993;

    /** Shares of the heap: after any collection, and then after a full one. The gap keeps the full ones rare. */
    private static final double SUSPICIOUS = 0.9;

    private static final double TOO_FULL = 0.85;

    private final Supplier<List<RoomLoop>> rooms;
    private final RoomThreads threads;
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private CompletableFuture<?> relief = CompletableFuture.completedFuture(null);
    private long collections;

    HeapGuard(Supplier<List<RoomLoop>> rooms, RoomThreads threads) {
        this.rooms = rooms;
        this.threads = threads;
    }

    /** It goes on until its threads are closed. */
    void start() {
        threads.runAfter(BETWEEN_LOOKS.toNanos(), this::look);
    }

    private void look() {
        try {
            List<RoomLoop> open = rooms.get();
            open.forEach(room -> room.appetite().fade(FADING_PER_LOOK));
            if (!open.isEmpty() && relief.isDone() && isTooFull()) {
                relief = Collections.max(
                                open, comparingDouble(room -> room.appetite().bytes()))
                        .stopForMemory();
            }
        } finally {
            start();
        }
    }

    private boolean isTooFull() {
        long before = collections;
        collections = collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
        if (collections == before || shareInUse() < SUSPICIOUS) {
            return false;
        }
        System.gc();
        return shareInUse() > TOO_FULL;
    }

    private static double shareInUse() {
        Runtime jvm = Runtime.getRuntime();
        return (double) (jvm.totalMemory() - jvm.freeMemory()) / jvm.maxMemory();
    }
}

package dev.earshot.server.rooms;

import dev.earshot.common.internal.MemoryRetry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * A thread pool that keeps one thread more than it has tasks that are running too long, so that those do not starve the
 * others. It adds no more, since in an overloaded server most tasks are slow, and further threads would starve the compiler.
 */
final class RoomThreads implements AutoCloseable {
    private final int size;
    private final long slowTaskThreshold;
    private final ScheduledThreadPoolExecutor pool;
    private final Map<Thread, Long> busySince = new ConcurrentHashMap<>();

    RoomThreads(String name, int size, Duration slowTaskThreshold, long stackBytes) {
        this.size = size;
        this.slowTaskThreshold = slowTaskThreshold.toNanos();
        var count = new AtomicInteger();
        pool = new ScheduledThreadPoolExecutor(
                size,
                work -> daemon(new Thread(null, work, name + "-" + count.incrementAndGet(), stackBytes)),
                new ThreadPoolExecutor.DiscardPolicy());
        daemon(new Thread(() -> MemoryRetry.run(this::watch), name + "-watch")).start();
    }

    private static Thread daemon(Thread thread) {
        thread.setDaemon(true);
        return thread;
    }

    /** The task must catch what it throws. */
    void runAfter(long nanos, Runnable task) {
        var unused = pool.schedule(() -> watched(task), nanos, TimeUnit.NANOSECONDS);
    }

    private void watched(Runnable task) {
        try {
            busySince.put(Thread.currentThread(), System.nanoTime());
        } catch (OutOfMemoryError e) {
            // The task runs unwatched. If it did not, its room would never run again.
        }
        try {
            task.run();
        } finally {
            busySince.remove(Thread.currentThread());
        }
    }

    private void watch() {
        while (!pool.isShutdown()) {
            LockSupport.parkNanos(slowTaskThreshold / 2);
            resize();
        }
    }

    private void resize() {
        long now = System.nanoTime();
        int slow = 0;
        for (long since : busySince.values()) {
            slow += now - since > slowTaskThreshold ? 1 : 0;
        }
        // Only the maximum ends a spare thread that never runs out of work. It may not be below the core size.
        int wanted = Math.max(size, slow + 1);
        if (wanted > pool.getCorePoolSize()) {
            pool.setMaximumPoolSize(wanted);
            pool.setCorePoolSize(wanted);
        } else if (wanted < pool.getCorePoolSize()) {
            pool.setCorePoolSize(wanted);
            pool.setMaximumPoolSize(wanted);
        }
        if (!pool.getQueue().isEmpty()) {
            pool.prestartCoreThread(); // in place of one that a full heap has ended
        }
    }

    /** Does not wait, since a thread may be stuck for good. */
    @Override
    public void close() {
        pool.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        pool.shutdown();
    }
}

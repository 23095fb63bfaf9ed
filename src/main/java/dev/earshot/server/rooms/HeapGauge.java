package dev.earshot.server.rooms;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Tells when the heap is about to be full. Amounts without a unit are fractions of the heap. */
final class HeapGauge {
    private static final double RESERVE = 0.1;
    private static final double RESERVE_ABOVE = 0.25;
    private static final double HALF = 0.5;

    /** After any collection, which may leave garbage. The gap to the next keeps full collections rare. */
    private static final double COLLECT_ABOVE = 0.8;

    /** After a full one. */
    private static final double SHORT_ABOVE = 0.75;

    /**
     * Arrays of some hundred KB leave gaps in G1's regions, so a heap can be full with a third of it unused. What shows
     * it is that G1 falls back on full collections, one soon after another.
     */
    private static final String LAST_RESORT = "G1 Old Generation";

    /** More than the two that come before any request for too much is refused. */
    private static final int LAST_RESORTS_IN_A_ROW = 3;

    private static final long SOON_NANOS = TimeUnit.SECONDS.toNanos(1);

    final long heapBytes = Runtime.getRuntime().maxMemory();
    private final HeapReserve reserve = new HeapReserve((long) (heapBytes * RESERVE));
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final long[] collections = new long[collectors.size()];
    private long lastResorts;
    private long lastResortAt;
    private volatile long liveBytes = usedBytes();

    /** What the last collection left, without the reserve. Any thread. */
    long liveBytes() {
        return liveBytes;
    }

    /** To be called often. Returns whether there has been a collection since the last time. */
    boolean update() {
        return noteCollections(0);
    }

    void collect() {
        System.gc();
        noteCollections(1);
    }

    /** May take a full collection. */
    boolean hasRunShort() {
        return isStruggling() || (liveBytes > heapBytes * COLLECT_ABOVE && isShort());
    }

    /** Takes a full collection. */
    boolean isShort() {
        collect();
        return liveBytes > heapBytes * SHORT_ABOVE || isStruggling();
    }

    /** The signs of a shortage that has been dealt with say nothing of the next. */
    void reset() {
        lastResorts = 0;
        collect();
    }

    /** A server that is far from full spends nothing on a reserve. */
    void keepReserve() {
        if (liveBytes > heapBytes * RESERVE_ABOVE) {
            reserve.setAside();
        } else if (liveBytes < heapBytes * RESERVE_ABOVE / 2) {
            reserve.release();
        }
    }

    void releaseReserve() {
        reserve.release();
    }

    private boolean isStruggling() {
        return lastResorts >= LAST_RESORTS_IN_A_ROW && liveBytes > heapBytes * HALF;
    }

    private boolean noteCollections(int askedFor) {
        boolean any = false;
        for (int i = 0; i < collections.length; i++) {
            long more = collectors.get(i).getCollectionCount() - collections[i];
            if (more > 0) {
                any = true;
                collections[i] += more;
                liveBytes = usedBytes() - reserve.bytes();
                if (collectors.get(i).getName().equals(LAST_RESORT) && more > askedFor) {
                    noteLastResorts(more - askedFor);
                }
            }
        }
        return any;
    }

    private void noteLastResorts(long count) {
        long now = System.nanoTime();
        // Once it is known to struggle, a late collection while the games are counted does not take that back.
        boolean inARow = now - lastResortAt < SOON_NANOS || lastResorts >= LAST_RESORTS_IN_A_ROW;
        lastResorts = liveBytes <= heapBytes * HALF ? 0 : inARow ? lastResorts + count : count;
        lastResortAt = now;
    }

    private static long usedBytes() {
        Runtime jvm = Runtime.getRuntime();
        return jvm.totalMemory() - jvm.freeMemory();
    }
}

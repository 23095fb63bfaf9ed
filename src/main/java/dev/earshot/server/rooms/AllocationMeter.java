package dev.earshot.server.rooms;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** Estimates what a room's frame holds while it runs, much of which only its stack may lead to. Any thread. */
@SuppressWarnings("deprecation") // Thread.threadId() needs Java 19
final class AllocationMeter {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private @Nullable Thread runningThread;
    private long threadBytesBefore;
    private long liveBytesBefore;

    synchronized void beginIteration(long liveBytes) {
        runningThread = Thread.currentThread();
        threadBytesBefore = threads.getCurrentThreadAllocatedBytes();
        liveBytesBefore = liveBytes;
    }

    synchronized void endIteration() {
        runningThread = null;
    }

    /** After each collection, since the heap may have been full of garbage when the frame began. */
    synchronized void noteCollection(long liveBytes) {
        liveBytesBefore = Math.min(liveBytesBefore, liveBytes);
    }

    /** 0 between frames. */
    synchronized long allocatedByFrame() {
        return runningThread == null ? 0 : threads.getThreadAllocatedBytes(runningThread.getId()) - threadBytesBefore;
    }

    /** No more than the frame has allocated, nor than the heap has grown by since it began. */
    synchronized long heldByFrame(long liveBytes) {
        return Math.min(allocatedByFrame(), Math.max(0, liveBytes - liveBytesBefore));
    }
}

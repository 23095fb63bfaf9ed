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

    /** No more than the frame has allocated, nor than the heap has grown by since it began. */
    synchronized long heldByFrame(long liveBytes) {
        if (runningThread == null) {
            return 0;
        }
        long allocated = threads.getThreadAllocatedBytes(runningThread.getId()) - threadBytesBefore;
        return Math.min(allocated, liveBytes - liveBytesBefore);
    }
}

package dev.earshot.server;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** How much a room has lately allocated, whichever threads ran its turns. The turn under way counts too. Any thread. */
@SuppressWarnings("deprecation") // Thread.threadId() needs Java 19
final class Appetite {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private @Nullable Thread eater;
    private long threadBytesBefore;
    private double bytes;

    synchronized void beginTurn() {
        eater = Thread.currentThread();
        threadBytesBefore = threads.getCurrentThreadAllocatedBytes();
    }

    synchronized void endTurn() {
        eater = null;
        bytes += threads.getCurrentThreadAllocatedBytes() - threadBytesBefore;
    }

    /** Makes what is past count for less. */
    synchronized void fade(double factor) {
        bytes *= factor;
    }

    synchronized double bytes() {
        return bytes + (eater == null ? 0 : threads.getThreadAllocatedBytes(eater.getId()) - threadBytesBefore);
    }
}

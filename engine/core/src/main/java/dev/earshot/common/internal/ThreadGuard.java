package dev.earshot.common.internal;

import org.jspecify.annotations.Nullable;

/** Keeps a bus, and the game around it, to one thread at a time, and refuses all use after close. */
public final class ThreadGuard {
    // Written under the lock. A thread reads it without the lock only to compare it with itself, which is safe because
    // a thread sees its own writes.
    private @Nullable Thread owner;
    private boolean closed;

    /** Takes ownership if nobody has it. */
    public void check() {
        if (!isOwner()) {
            claim();
        }
    }

    public boolean isOwner() {
        return owner == Thread.currentThread();
    }

    /** For reading what stays readable after close. */
    public void checkUnlessClosed() {
        if (!isOwner() && !closed()) {
            claim();
        }
    }

    private synchronized void claim() {
        if (closed) {
            throw new IllegalStateException("this game or bus is closed");
        }
        if (owner != null) {
            throw new IllegalStateException("called from thread \""
                    + Thread.currentThread().getName()
                    + "\", but this game or bus belongs to \"" + owner.getName()
                    + "\"; use the game's inbox or the bus's, or call releaseThread() on that thread first");
        }
        owner = Thread.currentThread();
    }

    public synchronized void release() {
        owner = null;
    }

    public synchronized void close() {
        owner = null;
        closed = true;
    }

    public synchronized boolean closed() {
        return closed;
    }
}

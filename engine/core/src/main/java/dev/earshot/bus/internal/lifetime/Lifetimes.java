package dev.earshot.bus.internal.lifetime;

import dev.earshot.bus.Handle;

/** Binds things outside the bus, such as entities and players, to the lifetime of objects on it. */
public interface Lifetimes {
    /** Disconnects permanently: a later subscription or wait that names {@code object} starts out inactive. */
    void retire(Object object);

    boolean isRetired(Object object);

    /** Whether anything on the bus names {@code object}, as its sender, receiver or owner. */
    boolean holdsAnything(Object object);

    /**
     * Runs {@code action} when {@code owner} is disconnected, after all else it held has ended. Clearing the bus does
     * not remove it.
     */
    Handle onDisconnect(Object owner, Runnable action);

    /** A handle that is active until the scripts clear the bus, or {@code holder} is disconnected. */
    Handle livenessOf(Object holder);

    UndoLog beginUndoLog();
}

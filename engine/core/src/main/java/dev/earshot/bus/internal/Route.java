package dev.earshot.bus.internal;

import org.jspecify.annotations.Nullable;

/**
 * Who hears one signal from one sender, in the order of delivery. A route never changes, so a send under way keeps the
 * listeners that it began with, and skips those that have ended since.
 */
public final class Route {
    /** The version of a route that serves one send. */
    static final long SINGLE_USE = -1;

    final Listener[] listeners;

    /** {@link RouteTable} builds a new route when this is no longer the signal's version. */
    final long version;

    /** Whether a tracer or an observer watches, so that each call goes through {@link Delivery#call}. */
    public final boolean watched;

    /** The same route as the scripts walk it, once they have needed it. */
    public @Nullable Object inScripts;

    Route(Listener[] listeners, long version, boolean watched) {
        this.listeners = listeners;
        this.version = version;
        this.watched = watched;
    }

    public int size() {
        return listeners.length;
    }

    public Listener listenerAt(int index) {
        return listeners[index];
    }

    /** Whether scripts may keep it until they are told of a change. */
    public boolean reusable() {
        return version != SINGLE_USE;
    }

    /**
     * What scripts are to walk: the entry of each handler that they can simply call, and the {@link Listener} itself
     * wherever they must ask {@link Delivery#call}.
     */
    public Object[] publish() {
        var entries = new Object[listeners.length];
        for (int i = 0; i < entries.length; i++) {
            Listener listener = listeners[i];
            ScriptSide.Handler script = watched || listener.once ? null : listener.scriptHandler();
            listener.published |= script != null;
            entries[i] = script == null ? listener : script.entry;
        }
        return entries;
    }
}

package dev.earshot.bus.internal;

import org.jspecify.annotations.Nullable;

/** The scripts' half of the send path. They walk the routes that they are given, and keep those of their own sends. */
public interface ScriptSends {
    /** Stands in while there are no scripts. */
    ScriptSends NONE = (delivery, route, first) -> false;

    /**
     * Calls the listeners of a route from {@code first} on, and reports the count to {@link Delivery#walked}. Returns
     * false, having called none, if scripts cannot be given the payload.
     */
    boolean walk(Delivery delivery, Route route, int first);

    /**
     * Calls one script's listener for a question that Java has put, and returns its answer, if it gives one. Throws
     * {@link IllegalArgumentException} if that is no {@code type}.
     */
    default @Nullable Object answer(Delivery delivery, Object entry, @Nullable Object payload, Class<?> type) {
        return null;
    }

    /** The send at this depth, which scripts are walking, is to call no further receiver. */
    default void stop(int depth) {}

    /** Has the scripts {@linkplain SendStack#adopt hand over} their sends under way, and begin no more by themselves. */
    default void returnStack() {}

    /** An {@linkplain Route#publish entry} is no longer to be called. */
    default void entryEnded(Object entry) {}

    /** A sender has a new route of its own; or with no sender, all the signal's routes are out of date. */
    default void routeChanged(Object signal, @Nullable Object sender) {}

    /** All the signal's routes are out of date. While a pattern {@code filters} on senders, scripts keep none of them. */
    default void patternsChanged(Object signal, boolean filters) {}

    /** A sender no longer has a route of its own. */
    default void routeRemoved(Object signal, Object sender) {}

    /** The bus has dropped the channel of a name that was not in use. */
    default void forgetSignal(String name) {}
}

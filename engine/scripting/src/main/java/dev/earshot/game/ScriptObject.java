package dev.earshot.game;

import org.jspecify.annotations.Nullable;

/**
 * A script's object as Java sees it: a sender, say, or an argument of no other type. Not for implementing.
 *
 * <p>There is one of these for each object, so it serves as a {@code from}, and it goes back to scripts as that object.
 * Read it on the game's thread. After a restart or reload it is stale, and reading throws {@link IllegalStateException}.
 */
public interface ScriptObject {
    /** A property's present value. Throws {@link IllegalArgumentException} if that is missing or does not fit. */
    <T> T get(String property, Class<T> type);

    /**
     * Calls one of its methods. {@code result} is {@code void.class} if that is not wanted.
     *
     * @throws IllegalArgumentException if there is no such method, or its result does not fit
     * @throws IllegalStateException if the method throws
     */
    <T> @Nullable T call(String method, Class<T> result, @Nullable Object... arguments);

    /**
     * A copy, usually as a record whose components name properties; or for an interface, an object that calls this one.
     * Throws as {@link #get} does.
     */
    <T> T as(Class<T> type);
}

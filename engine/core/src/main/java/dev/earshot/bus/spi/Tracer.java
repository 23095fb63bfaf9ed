package dev.earshot.bus.spi;

import org.jspecify.annotations.Nullable;

/** Is told of each send and each call, and must not touch the bus. */
public interface Tracer {
    void sending(TracedSend send);

    default void calling(TracedSend send, Object receiver) {}

    /**
     * The receiver that was called last in the innermost send has answered its question. The one argument of
     * {@code answer} is that answer, and false for a veto.
     */
    default void answered(TracedSend answer) {}

    /**
     * A send is over, and so many remain under way. After a stack overflow, some may have ended with no call of this.
     */
    default void sent(int stillOpen) {}

    /** A send is made that will be delivered later, if at all. */
    default void deferring(TracedSend send) {}

    /** A {@code player.send}, which no receiver in the game hears. */
    default void sentToClient(TracedSend send, Object player) {}

    /** A new subscription or wait; not an observer. */
    default void subscribed(String signal, Object receiver) {}

    default void subscribedToPattern(String pattern, Object receiver) {}

    /** A script's component of this name is about to update; or, with null, the last has finished. */
    default void updating(@Nullable String component) {}
}

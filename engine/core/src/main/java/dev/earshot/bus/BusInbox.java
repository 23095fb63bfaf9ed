package dev.earshot.bus;

/** The one way into a bus from other threads. Not for implementing. */
public interface BusInbox {
    /**
     * Any thread. Makes {@code sender} multicast the signal at the start of a coming frame. One sender's messages keep
     * their order, and senders are served round-robin. The payload must not change afterwards.
     *
     * @return false, at once, if the inbox or this sender's share of it is full, or the bus is closed
     */
    <T> boolean offer(Object sender, Signal<T> signal, T payload);

    boolean offer(Object sender, Signal<Void> signal);
}

package dev.earshot.bus;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Carries signals from senders to receivers that do not know each other. Not for implementing.
 *
 * <p>Senders, receivers and owners are any objects, compared by identity and held until they are disconnected.
 * Receivers run by priority, then in the order they subscribed. During a send, a subscription that ends is skipped and a
 * new one waits for the next send. A send from inside a receiver is delivered at once, depth first.
 *
 * <p>A bus belongs to the first thread that uses it; a call from another throws {@link IllegalStateException}.
 */
public interface Bus {
    /** A standalone bus, outside any game, with the default settings. */
    static StandaloneBus create() {
        return builder().build();
    }

    static StandaloneBus.Builder builder() {
        return new StandaloneBus.Builder();
    }

    /**
     * Calls the receivers now and returns how many were called. A receiver that throws is reported as a
     * {@link Failure}; the others still run.
     */
    <T> int multicast(Object sender, Signal<T> signal, T payload);

    int multicast(Object sender, Signal<Void> signal);

    /** Receives with the default options. */
    default <T> Subscription receive(Object receiver, Object from, Signal<T> signal, Consumer<? super T> handler) {
        return receive(receiver, from, signal, handler, ReceiveOptions.DEFAULT);
    }

    /**
     * Calls {@code handler} for sends by {@code from}, or by anyone if that is {@link Sender#ANY}. The same receiver,
     * {@code from}, signal and handler object give the same subscription, which keeps its first options; each
     * evaluation of {@code hud::show} is a new object.
     */
    <T> Subscription receive(
            Object receiver, Object from, Signal<T> signal, Consumer<? super T> handler, ReceiveOptions options);

    /** Multicasts in the next frame, paused or not. */
    <T> Handle post(Object sender, Signal<T> signal, T payload);

    Handle post(Object sender, Signal<Void> signal);

    /** Multicasts after {@code seconds} of game time, rounded up to a whole frame and at least one. */
    <T> Handle postAfter(double seconds, Object sender, Signal<T> signal, T payload);

    Handle postAfter(double seconds, Object sender, Signal<Void> signal);

    /**
     * Ends the subscriptions in which {@code object} is receiver, owner or {@code from}, and its timers, waits and
     * sticky values. Signals that it had already sent or posted are still delivered, even to receivers that filtered on
     * it.
     */
    void disconnect(Object object);

    /** Ends every subscription, post, timer, wait and sticky value: Java's and the scripts'. Declarations stay. */
    void clear();

    /** Inside a receiver or observer, who sent this. */
    Optional<Object> currentSender();

    /** Inside a receiver, calls no further receivers for this send. Elsewhere it does nothing. */
    void stopSignal();

    /** Waits with no timeout. */
    default <T> CompletableFuture<Received<T>> nextSignal(Object receiver, Object from, Signal<T> signal) {
        return nextSignal(receiver, from, signal, Double.POSITIVE_INFINITY);
    }

    /**
     * Waits for the next send; a sticky value does not count. The future completes on the bus's thread when the frame,
     * or the send between frames, is done; never block on it there. It is cancelled if {@code receiver} is disconnected
     * or {@code from} is disconnected without sending, and fails with a {@link java.util.concurrent.TimeoutException}
     * after {@code timeoutSeconds} of game time.
     */
    <T> CompletableFuture<Received<T>> nextSignal(
            Object receiver, Object from, Signal<T> signal, double timeoutSeconds);

    /** Waits with a timeout that counts {@code base}. */
    <T> CompletableFuture<Received<T>> nextSignal(
            Object receiver, Object from, Signal<T> signal, double timeoutSeconds, TimeBase base);

    /** Completes in the frame in which {@link #postAfter} would fire; cancelled if {@code owner} is disconnected. */
    CompletableFuture<Void> delay(Object owner, double seconds);

    /** A delay that counts {@code base}. In {@link TimeBase#REAL} it goes on through a pause and slow motion. */
    CompletableFuture<Void> delay(Object owner, double seconds, TimeBase base);

    /** {@code observer} sees every send before its receivers, and does not count as one. */
    Subscription observe(Object owner, Observer observer);

    /** Optional. Throws {@link IllegalStateException} if the signal has been declared or used. */
    void declare(Signal<?> signal, SignalOptions options);
}

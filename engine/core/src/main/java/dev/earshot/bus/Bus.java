package dev.earshot.bus;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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

    /**
     * Calls the receivers now and returns their answers, in order. A receiver that throws, or whose answer does not fit,
     * is reported and gives none.
     *
     * @throws IllegalArgumentException if the signal is sticky or ordered, or leaves the game
     */
    <T, A> List<A> ask(Object sender, Question<T, A> question, T payload);

    <A> List<A> ask(Object sender, Question<Void, A> question);

    /**
     * As {@link #ask}, but each answer replaces the value for the receivers that follow, and the last is returned. The
     * value is the payload if that is of the answer's type, and otherwise the first component of its record.
     */
    <T, A> A adjust(Object sender, Question<T, A> question, T payload);

    /** As {@link #ask}, but returns false as soon as a receiver answers false or calls {@link #stopSignal}. */
    <T> boolean propose(Object sender, Question<T, Boolean> question, T payload);

    boolean propose(Object sender, Question<Void, Boolean> question);

    /** Receives with the default options. */
    default <T> Subscription receive(Object receiver, Object from, Signal<T> signal, Consumer<? super T> handler) {
        return receive(receiver, from, signal, handler, ReceiveOptions.DEFAULT);
    }

    /**
     * Calls {@code handler} for sends by {@code from}, which may also be {@link Sender#ANY} or a {@link SenderKind}. The same receiver,
     * {@code from}, signal and handler object give the same subscription, which keeps its first options; each
     * evaluation of {@code hud::show} is a new object.
     */
    <T> Subscription receive(
            Object receiver, Object from, Signal<T> signal, Consumer<? super T> handler, ReceiveOptions options);

    /** Answers with the default options. */
    default <T, A> Subscription answer(
            Object receiver, Object from, Question<T, A> question, Function<? super T, ? extends @Nullable A> handler) {
        return answer(receiver, from, question, handler, ReceiveOptions.DEFAULT);
    }

    /** As {@link #receive}, for a handler whose result is its answer. Null is no answer. */
    <T, A> Subscription answer(
            Object receiver,
            Object from,
            Question<T, A> question,
            Function<? super T, ? extends @Nullable A> handler,
            ReceiveOptions options);

    /** Receives by pattern with the default options. */
    default Subscription receiveMatching(Object receiver, Object from, String pattern, Observer handler) {
        return receiveMatching(receiver, from, pattern, handler, ReceiveOptions.DEFAULT);
    }

    /** As {@link #receive}, for every signal whose whole name fits {@code pattern}, where * is any run of characters. */
    Subscription receiveMatching(
            Object receiver, Object from, String pattern, Observer handler, ReceiveOptions options);

    /**
     * Subscribes each of the receiver's methods that has {@link Receives}, in the order of their names, until it is
     * {@linkplain #disconnect disconnected}. A second call with the same arguments adds nothing.
     *
     * @throws IllegalArgumentException if there is no such method or any is unfit; then none is subscribed
     */
    void receiveAll(Object receiver, Object from);

    /** The receivers that a send would call, in order; for {@link Sender#ANY}, those of every sender. */
    List<Object> receivers(Signal<?> signal, Object sender);

    /** Drops the sticky value that {@code sender} has for the signal, and ends nothing else. */
    void forget(Object sender, Signal<?> signal);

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

    /** Inside a receiver or observer, the signal's name. */
    Optional<String> currentSignal();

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

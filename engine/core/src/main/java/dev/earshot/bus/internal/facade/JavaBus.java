package dev.earshot.bus.internal.facade;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Handle;
import dev.earshot.bus.Observer;
import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.Received;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import dev.earshot.bus.Subscription;
import dev.earshot.bus.TimeBase;
import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Listener;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.SignalTable;
import dev.earshot.bus.internal.Subscriptions;
import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.bus.internal.lifetime.Creator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The typed front end of a {@link Router}. */
public class JavaBus implements Bus {
    private final Router router;

    /** Cached, since a short send spends most of its time following references from here to its handler. */
    private final SignalTable checkedSignals;

    public JavaBus(Router router) {
        this.router = router;
        checkedSignals = router.channels().checkedSignals;
    }

    public final Router router() {
        return router;
    }

    @Override
    public final <T> int multicast(Object sender, Signal<T> signal, T payload) {
        return router.sendFromJava(checkSend(sender, signal, payload), sender, payload);
    }

    @Override
    public final int multicast(Object sender, Signal<Void> signal) {
        return router.sendFromJava(checkSend(sender, signal, null), sender, null);
    }

    @Override
    public final <T> Handle post(Object sender, Signal<T> signal, T payload) {
        return router.dispatcher().post(checkSend(sender, signal, payload), sender, payload);
    }

    @Override
    public final Handle post(Object sender, Signal<Void> signal) {
        return router.dispatcher().post(checkSend(sender, signal, null), sender, null);
    }

    @Override
    public final <T> Handle postAfter(double seconds, Object sender, Signal<T> signal, T payload) {
        return router.dispatcher().postAfter(seconds, checkSend(sender, signal, payload), sender, payload);
    }

    @Override
    public final Handle postAfter(double seconds, Object sender, Signal<Void> signal) {
        return router.dispatcher().postAfter(seconds, checkSend(sender, signal, null), sender, null);
    }

    /** Returns the channel for a valid send, and throws for any other. */
    public final Channel checkSend(Object sender, Signal<?> signal, @Nullable Object payload) {
        router.thread().check();
        requireSendable(sender, signal, payload);
        Channel channel = checkedSignals.get(signal);
        if (channel == null) {
            channel = router.channels().use(signal);
        }
        channel.check(payload);
        return channel;
    }

    /** The part of a send's checks that any thread may run. */
    public static void requireSendable(Object sender, Signal<?> signal, @Nullable Object payload) {
        if (Objects.requireNonNull(sender, "sender") == Sender.ANY) {
            throw new IllegalArgumentException("the sender is Sender.ANY; allowed: the object that sends");
        }
        if (payload == null && signal.type() != Void.class) {
            throw new NullPointerException("the payload of " + signal + " is null; allowed: a "
                    + signal.type().getName());
        }
    }

    @Override
    public final <T> Subscription receive(
            Object receiver, Object from, Signal<T> signal, Consumer<? super T> handler, ReceiveOptions options) {
        router.thread().check();
        Objects.requireNonNull(handler, "handler");
        options.owner().ifPresent(owner -> identity(owner, "owner"));
        Subscriptions subscriptions = router.subscriptions();
        long firstNewSequence = subscriptions.nextSequence();
        Object holder = identity(receiver, "receiver");
        Object filter = filter(from);
        Channel channel = router.channels().use(signal);
        Listener listener = subscriptions.add(holder, filter, channel, handler, options, Creator.JAVA);
        if (channel.isSticky()) {
            router.turn(() -> router.dispatcher().deliverSticky(listener, firstNewSequence));
        }
        return listener;
    }

    @Override
    public final Subscription observe(Object owner, Observer observer) {
        router.thread().check();
        Objects.requireNonNull(observer, "observer");
        return router.subscriptions()
                .add(identity(owner, "owner"), null, null, observer, ReceiveOptions.DEFAULT, Creator.JAVA);
    }

    @Override
    public final void disconnect(Object object) {
        router.thread().check();
        identity(object, "the object to disconnect");
        router.turn(() -> router.disconnect(object));
    }

    @Override
    public final void clear() {
        router.thread().check();
        router.turn(() -> {
            router.clear(Creator.JAVA);
            router.clear(Creator.SCRIPT);
        });
    }

    @Override
    public final Optional<Object> currentSender() {
        router.thread().check();
        return Optional.ofNullable(router.dispatcher().stack().current()).map(Delivery::sender);
    }

    @Override
    public final void stopSignal() {
        router.thread().check();
        router.dispatcher().stopSignal();
    }

    @Override
    public final <T> CompletableFuture<Received<T>> nextSignal(
            Object receiver, Object from, Signal<T> signal, double timeoutSeconds) {
        return nextSignal(receiver, from, signal, timeoutSeconds, TimeBase.GAME);
    }

    @Override
    public final <T> CompletableFuture<Received<T>> nextSignal(
            Object receiver, Object from, Signal<T> signal, double timeoutSeconds, TimeBase base) {
        router.thread().check();
        Objects.requireNonNull(base, "base");
        Object holder = identity(receiver, "receiver");
        Object filter = filter(from);
        Channel channel = router.channels().use(signal);
        var waiter = FutureWaiter.forSignal(signal, timeoutSeconds);
        return waiter.endingWith(
                router.waits().forSignal(holder, filter, channel, timeoutSeconds, base, waiter, Creator.JAVA));
    }

    @Override
    public final CompletableFuture<Void> delay(Object owner, double seconds) {
        return delay(owner, seconds, TimeBase.GAME);
    }

    @Override
    public final CompletableFuture<Void> delay(Object owner, double seconds, TimeBase base) {
        router.thread().check();
        Objects.requireNonNull(base, "base");
        var waiter = FutureWaiter.forTime();
        return waiter.endingWith(router.waits().forTime(identity(owner, "owner"), seconds, base, waiter, Creator.JAVA));
    }

    @Override
    public final void declare(Signal<?> signal, SignalOptions options) {
        router.thread().check();
        Objects.requireNonNull(options, "options");
        router.channels().declare(router.channels().typed(signal), options, Creator.JAVA);
    }

    private static @Nullable Object filter(Object from) {
        return from == Sender.ANY ? null : identity(from, "from");
    }

    /** Refuses values whose identity is an accident, such as the 0 that means any sender in a script. */
    private static Object identity(Object object, String role) {
        Objects.requireNonNull(object, role);
        boolean boxed = object instanceof Comparable<?>
                && (object instanceof Number
                        || object instanceof String
                        || object instanceof Boolean
                        || object instanceof Character);
        if (boxed || object == Sender.ANY) {
            throw new IllegalArgumentException(role + " is " + DisplayNames.of(object)
                    + "; allowed: an object with an identity of its own"
                    + (role.equals("from") ? ", or Sender.ANY" : ""));
        }
        return object;
    }
}

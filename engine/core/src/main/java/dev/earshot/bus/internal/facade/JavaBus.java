package dev.earshot.bus.internal.facade;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Handle;
import dev.earshot.bus.Observer;
import dev.earshot.bus.Question;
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
import dev.earshot.bus.internal.Listener.Extras;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.SignalTable;
import dev.earshot.bus.internal.Subscriptions;
import dev.earshot.bus.internal.Waits;
import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.bus.spi.SendKind;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The typed front end of a {@link Router}. */
public class JavaBus implements Bus {
    private final Router router;

    /** Cached, since a short send spends most of its time following references from here to its handler. */
    private final SignalTable checkedSignals;

    private final HostBoundary host;

    public JavaBus(Router router) {
        this.router = router;
        checkedSignals = router.channels().checkedSignals;
        host = router.host();
    }

    public final Router router() {
        return router;
    }

    @Override
    public final <T> int multicast(Object sender, Signal<T> signal, T payload) {
        Channel channel = checkSend(sender, signal, payload);
        return host.isPlain()
                ? router.sendFromJava(channel, sender, payload)
                : sendWatched(channel, sender, signal, payload);
    }

    @Override
    public final int multicast(Object sender, Signal<Void> signal) {
        Channel channel = checkSend(sender, signal, null);
        return host.isPlain() ? router.sendFromJava(channel, sender, null) : sendWatched(channel, sender, signal, null);
    }

    private int sendWatched(Channel channel, Object sender, Signal<?> signal, @Nullable Object payload) {
        host.called(HostVerb.MULTICAST, sender, signal, payload);
        int called = router.sendFromJava(channel, sender, payload);
        host.returning();
        return called;
    }

    @Override
    public final <T, A> List<A> ask(Object sender, Question<T, A> question, T payload) {
        return question(SendKind.ASK, sender, question, payload).ask(sender);
    }

    @Override
    public final <A> List<A> ask(Object sender, Question<Void, A> question) {
        return question(SendKind.ASK, sender, question, null).ask(sender);
    }

    @Override
    public final <T, A> A adjust(Object sender, Question<T, A> question, T payload) {
        return question(SendKind.ADJUST, sender, question, payload).adjust(sender);
    }

    @Override
    public final <T> boolean propose(Object sender, Question<T, Boolean> question, T payload) {
        return question(SendKind.PROPOSE, sender, question, payload).propose(sender);
    }

    @Override
    public final boolean propose(Object sender, Question<Void, Boolean> question) {
        return question(SendKind.PROPOSE, sender, question, null).propose(sender);
    }

    private <A> JavaQuestion<A> question(
            SendKind kind, Object sender, Question<?, A> question, @Nullable Object payload) {
        Channel channel = checkSend(sender, question.signal(), payload);
        if (!host.isPlain()) {
            host.called(HostVerb.valueOf(kind.name()), sender, question.signal(), payload, question.answerType());
        }
        return new JavaQuestion<>(router, kind, channel, question, payload);
    }

    @Override
    public final <T> Handle post(Object sender, Signal<T> signal, T payload) {
        return postNext(sender, signal, payload);
    }

    @Override
    public final Handle post(Object sender, Signal<Void> signal) {
        return postNext(sender, signal, null);
    }

    @Override
    public final <T> Handle postAfter(double seconds, Object sender, Signal<T> signal, T payload) {
        return postLater(seconds, sender, signal, payload);
    }

    @Override
    public final Handle postAfter(double seconds, Object sender, Signal<Void> signal) {
        return postLater(seconds, sender, signal, null);
    }

    private Handle postNext(Object sender, Signal<?> signal, @Nullable Object payload) {
        Handle post = host.watch(router.dispatcher().post(checkSend(sender, signal, payload), sender, payload));
        host.called(HostVerb.POST, sender, signal, payload, post);
        return post;
    }

    private Handle postLater(double seconds, Object sender, Signal<?> signal, @Nullable Object payload) {
        Channel channel = checkSend(sender, signal, payload);
        Handle timer = host.watch(router.dispatcher().postAfter(seconds, channel, sender, payload));
        host.called(HostVerb.POST_AFTER, sender, signal, payload, timer, seconds);
        return timer;
    }

    /** Returns the channel for a valid send, and throws for any other. */
    final Channel checkSend(Object sender, Signal<?> signal, @Nullable Object payload) {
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
    static void requireSendable(Object sender, Signal<?> signal, @Nullable Object payload) {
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
        return subscribe(receiver, from, () -> use(signal), handler, options, Extras.of(from, signal, false, null));
    }

    @Override
    public final <T, A> Subscription answer(
            Object receiver,
            Object from,
            Question<T, A> question,
            Function<? super T, ? extends @Nullable A> handler,
            ReceiveOptions options) {
        Signal<T> signal = question.signal();
        return subscribe(receiver, from, () -> use(signal), handler, options, Extras.of(from, signal, true, null));
    }

    @Override
    public final Subscription receiveMatching(
            Object receiver, Object from, String pattern, Observer handler, ReceiveOptions options) {
        return subscribe(
                receiver,
                from,
                () -> router.channels().matching(pattern),
                handler,
                options,
                Extras.of(from, null, false, null));
    }

    @Override
    public final void receiveAll(Object receiver, Object from) {
        router.thread().check();
        List<AnnotatedMethod> methods =
                AnnotatedMethod.allOf(identity(receiver, "receiver").getClass());
        methods.forEach(method -> method.requireFit(router.channels()));
        for (AnnotatedMethod method : methods) {
            Extras extras = Extras.of(from, method.signal(), method.answers(), method.method());
            subscribe(
                    receiver, from, () -> use(method.signal()), method.handlerFor(receiver), method.options(), extras);
        }
    }

    /** The channel is looked up last, since that counts as a use of the signal. */
    private Subscription subscribe(
            Object receiver,
            Object from,
            Supplier<Channel> signal,
            Object handler,
            ReceiveOptions options,
            Extras extras) {
        router.thread().check();
        Objects.requireNonNull(handler, "handler");
        options.owner().ifPresent(owner -> identity(owner, "owner"));
        Subscriptions subscriptions = router.subscriptions();
        long firstNewSequence = subscriptions.nextSequence();
        Object holder = identity(receiver, "receiver");
        Object filter = filter(from);
        Channel channel = signal.get();
        host.called(HostVerb.SUBSCRIBE, holder, filter, options.owner().orElse(null));
        Listener listener = subscriptions.add(holder, filter, channel, handler, options, Creator.JAVA, extras);
        if (channel.isSticky()) {
            router.turn(() -> router.dispatcher().deliverSticky(listener, firstNewSequence));
        }
        return listener;
    }

    private Channel use(Signal<?> signal) {
        return router.channels().use(signal);
    }

    @Override
    public final List<Object> receivers(Signal<?> signal, Object sender) {
        router.thread().check();
        return router.routes().receivers(use(signal), filter(sender));
    }

    @Override
    public final void forget(Object sender, Signal<?> signal) {
        router.thread().check();
        use(signal).forget(Objects.requireNonNull(sender, "sender"));
        host.called(HostVerb.FORGET, sender, signal);
    }

    @Override
    public final Subscription observe(Object owner, Observer observer) {
        router.thread().check();
        Objects.requireNonNull(observer, "observer");
        host.called(HostVerb.SUBSCRIBE, null);
        return router.subscriptions()
                .add(identity(owner, "owner"), null, null, observer, ReceiveOptions.DEFAULT, Creator.JAVA, Extras.NONE);
    }

    @Override
    public final void disconnect(Object object) {
        router.thread().check();
        identity(object, "the object to disconnect");
        host.called(HostVerb.DISCONNECT, object);
        router.turn(() -> router.disconnect(object));
    }

    @Override
    public final void clear() {
        router.thread().check();
        host.called(HostVerb.CLEAR, null);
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
    public final Optional<String> currentSignal() {
        router.thread().check();
        return Optional.ofNullable(router.dispatcher().stack().current()).map(Delivery::signal);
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
        host.called(HostVerb.SUBSCRIBE, null);
        var target = new Waits.Target(
                identity(receiver, "receiver"), filter(from), use(signal), Extras.of(from, signal, false, null));
        var waiter = FutureWaiter.forSignal(signal, timeoutSeconds);
        return waiter.endingWith(router.waits().forSignal(target, timeoutSeconds, base, waiter, Creator.JAVA));
    }

    @Override
    public final CompletableFuture<Void> delay(Object owner, double seconds) {
        return delay(owner, seconds, TimeBase.GAME);
    }

    @Override
    public final CompletableFuture<Void> delay(Object owner, double seconds, TimeBase base) {
        router.thread().check();
        Objects.requireNonNull(base, "base");
        host.called(HostVerb.SUBSCRIBE, null);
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

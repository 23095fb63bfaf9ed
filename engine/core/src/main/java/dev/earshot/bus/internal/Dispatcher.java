package dev.earshot.bus.internal;

import dev.earshot.bus.Handle;
import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.bus.internal.failure.SendChain;
import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.spi.SendKind;
import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Makes sends: at once or later, and by the rules of sticky, ordered and networked signals. */
public final class Dispatcher {
    /** Code of its own takes a signal some milliseconds to make, and runs slowly until it has been compiled. */
    private static final int CALLS_BEFORE_SPECIALIZING = 10_000;

    private final Router router;
    private final Tracers tracers;
    private final RouteTable routes;
    private final SendStack stack;
    private final CallLoop sharedLoop = new DefaultCallLoop();
    private final int maxWaiting;
    private int waiting;
    private long stickyValuesKept;
    private int callsBeforeSpecializing = CALLS_BEFORE_SPECIALIZING;

    Dispatcher(Router router) {
        this.router = router;
        tracers = router.tracers();
        routes = router.routes();
        stack = new SendStack(router);
        maxWaiting = router.limits().get(Limit.WAITING_SENDS);
    }

    public SendStack stack() {
        return stack;
    }

    /** How many calls a signal makes before it gets its own copy of the loop, in Java and in scripts. */
    public int callsBeforeSpecializing() {
        return callsBeforeSpecializing;
    }

    /** For tests, which cannot wait so long. */
    void setCallsBeforeSpecializing(int calls) {
        callsBeforeSpecializing = calls;
    }

    /** Tells apart the code that runs inside different sends. A sticky value's delivery counts as no send. */
    public @Nullable Delivery currentSend() {
        return stack.currentSend();
    }

    public void stopSignal() {
        Delivery current = stack.current();
        if (current != null) {
            current.stopByReceiver();
        }
    }

    /** Delivers a payload that has been checked; returns how many receivers were called. */
    public int send(Channel channel, Object sender, @Nullable Object payload) {
        int depth = stack.depth() + 1;
        if (!stack.admits(channel, depth)) {
            return 0;
        }
        return channel.isPlain()
                ? deliver(channel, stack.push(channel, sender, depth), routes.forSend(channel, sender), payload)
                : sendDeclared(channel, sender, payload, depth);
    }

    private int deliver(Channel channel, Delivery delivery, Route route, @Nullable Object payload) {
        int called;
        boolean completed;
        try {
            if (route.watched) {
                delivery.payload = payload;
                tracers.sending(delivery);
            }
            CallLoop own = channel.loop;
            called = (own == null ? sharedLoop : own).walk(delivery, route, payload);
            if (own == null && called > 1) {
                countJavaCalls(channel, called);
            }
            called += delivery.called;
        } finally {
            completed = stack.close(delivery);
        }
        return completed ? called : 0;
    }

    /**
     * Puts a question whose payload has been checked. The asker keeps the answers, so it brings the {@code walk} of the
     * route. Returns false if the send was abandoned.
     */
    public boolean ask(
            SendKind kind, Channel channel, Object sender, @Nullable Object payload, BiConsumer<Delivery, Route> walk) {
        if (!channel.isPlain()) {
            String why = channel.outlet != null ? "has \"to\"" : channel.sticky != null ? "is sticky" : "is ordered";
            throw new IllegalArgumentException(kind.verb() + ": " + Text.quote(channel.name) + " " + why
                    + "; allowed: a signal that is not sticky or ordered, and stays in the game");
        }
        int depth = stack.depth() + 1;
        if (!stack.admits(channel, depth)) {
            return false;
        }
        Route route = routes.forSend(channel, sender);
        Delivery delivery = begin(channel, sender, depth, kind);
        boolean completed;
        try {
            if (route.watched) {
                delivery.payload = payload;
                tracers.sending(delivery);
            }
            walk.accept(delivery, route);
        } finally {
            completed = stack.close(delivery);
        }
        return completed;
    }

    private void countJavaCalls(Channel channel, int calls) {
        channel.javaCalls += calls;
        if (channel.loop == null && channel.javaCalls >= callsBeforeSpecializing) {
            channel.loop = CallLoop.specialized();
        }
    }

    private int sendDeclared(Channel channel, Object sender, @Nullable Object payload, int depth) {
        if (channel.outlet != null) {
            channel.outlet.sent(sender, payload);
        }
        if (channel.delivering) {
            defer(channel, sender, payload);
            return 0;
        }
        return run(begin(channel, sender, depth, SendKind.AT_ONCE), payload);
    }

    /** An outermost send of what has come from outside the game, and so does not go to the signal's outlet. */
    public void sendIncoming(Channel channel, Object sender, Object payload) {
        run(begin(channel, sender, stack.depth() + 1, SendKind.INCOMING), payload);
    }

    void sendDeferred(
            Channel channel,
            Object sender,
            @Nullable Object payload,
            @Nullable PendingAudience pendingAudience,
            @Nullable SendChain cause,
            SendKind kind) {
        if (channel.outlet != null && cause == null) {
            try {
                channel.outlet.sent(sender, payload);
            } catch (IllegalArgumentException | IllegalStateException refused) {
                String message = "a posted " + Text.quote(channel.name) + " stays in the game: " + refused.getMessage();
                router.failures().report(FailureReport.of(message, null));
            }
        }
        Delivery delivery = begin(channel, sender, (cause == null ? stack.depth() : cause.depth) + 1, kind);
        delivery.pendingAudience = pendingAudience;
        delivery.chain = cause == null ? null : new SendChain(channel.name, cause);
        run(delivery, payload);
    }

    private Delivery begin(Channel channel, Object sender, int depth, SendKind kind) {
        Delivery delivery = stack.push(channel, sender, depth);
        delivery.kind = kind;
        return delivery;
    }

    /** Delivers a send of any signal, whose sender may have been disconnected since it was made. */
    private int run(Delivery delivery, @Nullable Object payload) {
        Channel channel = delivery.channel();
        Object sender = delivery.sender();
        PendingAudience pending = delivery.pendingAudience;
        if (pending == null && channel.sticky != null && !router.registry.isRetired(sender)) {
            channel.sticky.keep(router.registry, stickyValuesKept++, sender, payload);
        }
        Route route = pending == null
                ? routes.forSend(channel, sender)
                : routes.build(
                        channel, List.of(pending.audienceWith(channel.listsFilteringOn(sender))), Route.SINGLE_USE);
        return runOrdered(channel, () -> deliver(channel, delivery, route, payload));
    }

    /** Delivers the matching sticky values to a subscription, unless it is older than {@code firstNewSequence}. */
    public void deliverSticky(Listener listener, long firstNewSequence) {
        ListenerList list = listener.list();
        Channel channel = list == null ? null : list.channel;
        if (list == null || channel == null || listener.sequence < firstNewSequence) {
            return;
        }
        if (channel.sticky != null) {
            deliverSticky(listener, channel, channel.sticky.matching(list.from));
        } else if (channel.isPattern) {
            channel.matches.stream()
                    .flatMap(signal -> signal.sticky == null ? null : signal.sticky.matching(list.from).stream())
                    .sorted(Comparator.comparingLong(value -> value.sequence))
                    .toList()
                    .forEach(value -> deliverSticky(listener, value.channel(), List.of(value)));
        }
    }

    private void deliverSticky(Listener listener, Channel channel, List<StickyValues.Value> values) {
        runOrdered(channel, () -> {
            int depth = stack.depth() + 1;
            for (StickyValues.Value value : values) {
                Object sender = value.sender;
                if (sender != null && listener.active() && listener.hearsFrom(sender) && stack.admits(channel, depth)) {
                    deliver(
                            channel,
                            begin(channel, sender, depth, SendKind.STICKY),
                            routes.to(listener),
                            value.payload);
                }
            }
            return 0;
        });
    }

    private void defer(Channel channel, Object sender, @Nullable Object payload) {
        if (waiting >= maxWaiting) {
            var exceeded = new LimitException("too many ordered sends are waiting", Limit.WAITING_SENDS, maxWaiting);
            stack.abandon(channel, exceeded);
        } else if (channel.waiting != null) {
            var send = new DeferredSend(this, router.schedule(), channel, sender, payload, stack.chain());
            channel.waiting.add(send);
            waiting++;
            keep(send, channel, sender, payload, SendKind.WAITING);
        }
    }

    /**
     * Runs {@code first}; and then, if the signal is ordered and nobody else will, the sends that had to wait for it.
     */
    private int runOrdered(Channel channel, IntSupplier first) {
        Queue<DeferredSend> queue = channel.waiting;
        if (queue == null || channel.delivering) {
            return first.getAsInt();
        }
        channel.delivering = true;
        stack.beginDraining();
        try {
            int called = first.getAsInt();
            while (!stack.abandoned() && !queue.isEmpty()) {
                waiting--;
                queue.remove().fire();
            }
            return stack.abandoned() ? 0 : called;
        } finally {
            channel.delivering = false;
            waiting -= queue.size();
            queue.forEach(Registration::end);
            queue.clear();
            stack.endDraining();
        }
    }

    public Handle post(Channel channel, Object sender, @Nullable Object payload) {
        var post = new DeferredSend(this, router.schedule(), channel, sender, payload, null);
        router.schedule().addPost(post);
        return keep(post, channel, sender, payload, SendKind.POST);
    }

    public Handle postAfter(double seconds, Channel channel, Object sender, @Nullable Object payload) {
        var timer = new DeferredSend(this, router.schedule(), channel, sender, payload, null);
        router.schedule().addTimer(timer, seconds);
        return keep(timer, channel, sender, payload, SendKind.TIMER);
    }

    /** The posts and timers of {@code sender} that have yet to fire. */
    public List<DeferredSend> scheduledBy(Object sender) {
        List<DeferredSend> found = new ArrayList<>(0);
        for (Registration held : router.registry.heldBy(sender)) {
            if (held instanceof DeferredSend send && send.kind() != SendKind.WAITING) {
                found.add(send);
            }
        }
        return found;
    }

    private Handle keep(DeferredSend send, Channel channel, Object sender, @Nullable Object payload, SendKind kind) {
        channel.users++;
        router.registry.register(send, kind == SendKind.WAITING ? null : ScriptSide.creatorOf(payload), sender);
        tracers.deferring(channel, sender, payload, kind);
        return send;
    }

    /** Sends a signal of Earshot's own, which needs no check. */
    public <T> void announce(Signal<T> signal, Object sender, T payload) {
        send(router.channels().typed(signal), sender, payload);
    }
}

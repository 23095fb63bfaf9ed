package dev.earshot.bus.internal;

import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.Subscription;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A subscription. */
public final class Listener extends Tie implements Subscription {
    static final Comparator<Listener> ORDER = (a, b) ->
            a.priority == b.priority ? Long.compare(a.sequence, b.sequence) : Double.compare(b.priority, a.priority);

    final double priority;
    final long sequence;
    final boolean once;
    final boolean observes;

    // The handler is a Consumer, an Observer, a Wait or a ScriptSide.Handler. All four fields are null once ended.
    @Nullable
    Object handler;

    @Nullable
    Object receiver;

    /** The handler again, if it is a receiver that needs nothing but the call. */
    @Nullable
    Consumer<@Nullable Object> plainJava;

    ScriptSide.@Nullable Handler plainScript;

    private @Nullable Key key;
    private @Nullable Object owner;
    private @Nullable Route route;
    private boolean lingering;

    /** What makes two subscriptions the same one; all parts count by identity. An observer has no channel. */
    record Key(
            Object receiver,
            @Nullable Object from,
            @Nullable Channel channel,
            Object handler) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && receiver == key.receiver
                    && from == key.from
                    && channel == key.channel
                    && handler == key.handler;
        }

        @Override
        public int hashCode() {
            int hash = System.identityHashCode(receiver);
            hash = 31 * hash + System.identityHashCode(from);
            hash = 31 * hash + System.identityHashCode(channel);
            return 31 * hash + System.identityHashCode(handler);
        }
    }

    /** A subscription as tools show it. An observer has no signal, and a null {@code from} is any sender. */
    public record Facts(
            @Nullable String signal,
            Object receiver,
            @Nullable Object from,
            @Nullable Object owner,
            double priority,
            boolean once) {}

    Listener(Router router, ReceiveOptions options, boolean observes, long sequence) {
        super(router);
        priority = options.priority();
        once = options.once();
        this.observes = observes;
        this.sequence = sequence;
    }

    @SuppressWarnings("unchecked") // a channel has one payload type
    void join(Route route, Key key, Object handler, @Nullable Object owner) {
        this.route = route;
        this.key = key;
        this.handler = handler;
        this.owner = owner;
        receiver = key.receiver;
        if (!once && !observes) {
            plainScript = handler instanceof ScriptSide.Handler script ? script : null;
            plainJava = plainScript == null ? (Consumer<@Nullable Object>) handler : null;
        }
        if (key.channel != null && !(handler instanceof ScriptSide.Handler)) {
            key.channel.javaListeners++;
        }
        route.add(this);
    }

    /** The handler of a script's subscription, until that has ended. */
    public ScriptSide.@Nullable Handler scriptHandler() {
        return handler instanceof ScriptSide.Handler script ? script : null;
    }

    @Nullable
    Key key() {
        return key;
    }

    /** Only until it has ended. */
    Facts facts() {
        Key parts = Objects.requireNonNull(key);
        String signal = parts.channel == null ? null : parts.channel.name;
        return new Facts(signal, parts.receiver, parts.from, owner, priority, once);
    }

    @Override
    public boolean active() {
        return super.active() && !lingering;
    }

    @Override
    void disconnected(Object holder) {
        if (key == null || route == null) {
            return;
        }
        boolean stillToHear = route.pinned() && holder != receiver && holder != owner;
        if (!stillToHear) {
            end();
        } else if (!lingering) {
            lingering = true;
            route.leaveIndex();
            router.subscriptions().forget(key, this);
        }
    }

    @Override
    void release() {
        if (key == null || route == null) {
            return;
        }
        route.oneEnded();
        if (!lingering) {
            router.subscriptions().forget(key, this);
        }
        Object was = handler;
        if (key.channel != null && !(was instanceof ScriptSide.Handler)) {
            key.channel.javaListeners--;
        }
        handler = null;
        receiver = null;
        plainJava = null;
        plainScript = null;
        key = null;
        owner = null;
        route = null;
        if (was instanceof Wait wait) {
            wait.unheard();
        }
        router.dispatcher().recallCopies();
    }
}

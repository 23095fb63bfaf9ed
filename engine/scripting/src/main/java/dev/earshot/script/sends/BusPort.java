package dev.earshot.script.sends;

import dev.earshot.bus.Handle;
import dev.earshot.bus.ReceiveOptions;
import dev.earshot.bus.SignalOptions;
import dev.earshot.bus.TimeBase;
import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Listener;
import dev.earshot.bus.internal.Router;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.internal.Waiter;
import dev.earshot.bus.internal.lifetime.Creator;
import dev.earshot.game.internal.NetworkSignal.Destination;
import dev.earshot.message.Type;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.script.Realm;
import dev.earshot.script.values.Identities;
import dev.earshot.script.values.MessagePort;
import java.util.Locale;
import java.util.Objects;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port of all that scripts keep on the bus. Objects come as their identities, and have been checked. */
public final class BusPort {
    /** Stands for "the method named after the signal" when subscriptions are compared. */
    private static final Object METHOD = new Object();

    private final Realm realm;
    private final Router router;

    public BusPort(Realm realm, Router router) {
        this.realm = realm;
        this.router = router;
    }

    @Export
    public Channel use(String signal) {
        return realm.forScript(() -> router.channels().use(signal));
    }

    @Export
    public void declare(String signal, boolean sticky, boolean ordered, @Nullable Type args) {
        SignalOptions plain = SignalOptions.DEFAULT;
        SignalOptions withSticky = sticky ? plain.withSticky() : plain;
        SignalOptions options = ordered ? withSticky.withOrdered() : withSticky;
        realm.forScript(() -> router.channels()
                .declare(
                        router.channels().named(signal),
                        args == null
                                ? options
                                : options.withArgs(new DeclaredArgs(MessagePort.messageType(realm, signal, args))),
                        Creator.SCRIPT));
    }

    /** For a signal that has just been declared with {@code args}. {@code to} names a {@link Destination}. */
    @Export
    public void declareNetworked(String signal, boolean fromClients, String to) {
        Channel channel = router.channels().named(signal);
        var args = (DeclaredArgs) Objects.requireNonNull(channel.argumentCheck());
        Destination destination = Destination.valueOf(to.toUpperCase(Locale.ROOT));
        realm.game
                .network()
                .signals()
                .declare(new ScriptSignal(realm, channel, args.arguments(), fromClients, destination));
    }

    /**
     * Returns the entry of the same subscription, if there is one; else a handle that {@link #deliverSticky} must get.
     */
    @Export
    public Object subscribe(
            Value entry,
            @Nullable Channel channel,
            Object receiver,
            @Nullable Object from,
            @Nullable Object handler,
            double priority,
            boolean once,
            @Nullable Object owner) {
        ReceiveOptions withPriority = (once ? ReceiveOptions.ONCE : ReceiveOptions.DEFAULT).withPriority(priority);
        ReceiveOptions options = owner == null ? withPriority : withPriority.withOwner(Identities.inJava(owner));
        var fresh = new ScriptSide.Handler(entry, handler == null ? METHOD : handler);
        Listener listener = realm.forScript(() -> router.subscriptions()
                .add(Identities.inJava(receiver), filter(from), channel, fresh, options, Creator.SCRIPT));
        ScriptSide.Handler first = listener.scriptHandler();
        return first == null || first == fresh ? listener : first.entry;
    }

    private static @Nullable Object filter(@Nullable Object from) {
        return from == null ? null : Identities.inJava(from);
    }

    @Export
    public boolean isSticky(Channel channel) {
        return channel.isSticky();
    }

    @Export
    public void deliverSticky(Listener fresh) {
        realm.forScript(() -> router.dispatcher().deliverSticky(fresh, 0));
    }

    @Export
    public Handle post(Channel channel, Object sender, Value arguments) {
        return realm.forScript(() -> router.dispatcher()
                .post(channel, Identities.inJava(sender), ScriptArguments.checked(realm, channel, arguments)));
    }

    @Export
    public Handle postAfter(double seconds, Channel channel, Object sender, Value arguments) {
        return realm.forScript(() -> router.dispatcher()
                .postAfter(
                        seconds,
                        channel,
                        Identities.inJava(sender),
                        ScriptArguments.checked(realm, channel, arguments)));
    }

    @Export
    public void cancel(Handle handle) {
        handle.cancel();
    }

    @Export
    public boolean active(Handle handle) {
        return handle.active();
    }

    @Export
    public double remaining(Handle handle) {
        return handle.remaining();
    }

    @Export
    public void disconnect(Object object) {
        realm.forScript(() -> router.disconnect(Identities.inJava(object)));
    }

    @Export
    public void clear() {
        router.clear(Creator.SCRIPT);
    }

    @Export
    public Handle waitForTime(Object owner, double seconds, boolean realTime, Value settle) {
        return realm.forScript(() -> router.waits()
                .forTime(Identities.inJava(owner), seconds, base(realTime), new PromiseWaiter(settle), Creator.SCRIPT));
    }

    @Export
    public Handle waitForSignal(
            Object receiver, @Nullable Object from, Channel channel, double timeout, boolean realTime, Value settle) {
        var waiter = new PromiseWaiter(settle);
        return realm.forScript(() -> router.waits()
                .forSignal(
                        Identities.inJava(receiver),
                        filter(from),
                        channel,
                        timeout,
                        base(realTime),
                        waiter,
                        Creator.SCRIPT));
    }

    private static TimeBase base(boolean realTime) {
        return realTime ? TimeBase.REAL : TimeBase.GAME;
    }

    /** Each call is an outermost one, so the code after the {@code await} has run when it returns. */
    private final class PromiseWaiter implements Waiter {
        private final Value settle;

        PromiseWaiter(Value settle) {
            this.settle = settle;
        }

        @Override
        public void heard(Channel channel, Object sender, @Nullable Object payload) {
            Value arguments;
            try {
                arguments = realm.toScript.arguments(channel, payload);
            } catch (RuntimeException unfit) {
                settleWith("failed", realm.call("makeError", "TypeError", unfit.getMessage()));
                return;
            }
            settleWith("heard", arguments, realm.identities.toScript(sender));
        }

        @Override
        public void elapsed() {
            settleWith("elapsed");
        }

        @Override
        public void cancelled() {
            settleWith("cancelled");
        }

        private void settleWith(Object... outcome) {
            Value unused = realm.enter(() -> settle.execute(outcome));
        }
    }
}

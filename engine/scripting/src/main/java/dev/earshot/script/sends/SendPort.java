package dev.earshot.script.sends;

import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Dispatcher;
import dev.earshot.bus.internal.Listener;
import dev.earshot.bus.internal.RouteTable;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.internal.SendStack;
import dev.earshot.bus.spi.SendKind;
import dev.earshot.script.Realm;
import dev.earshot.script.values.Identities;
import java.util.Locale;
import java.util.Objects;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port of routes, and of sends under way. {@link ScriptDelivery} makes the calls in the other direction. */
public final class SendPort {
    /** As in {@code send-stack.js}. */
    private static final int ABANDONED = -2;

    /** As in {@code walk.js}. */
    private static final Integer ENDED = -1;

    private final Realm realm;
    private final Dispatcher dispatcher;
    private final SendStack stack;
    private final RouteTable routes;

    public SendPort(Realm realm, Dispatcher dispatcher, RouteTable routes) {
        this.realm = realm;
        this.dispatcher = dispatcher;
        this.routes = routes;
        stack = dispatcher.stack();
    }

    @Export
    public int maxDepth() {
        return stack.maxDepth();
    }

    @Export
    public int callsBeforeSpecializing() {
        return dispatcher.callsBeforeSpecializing();
    }

    /** Returns false, and shares nothing, if the signal's sends must begin with {@link #send}. */
    @Export
    public boolean shareRoutes(Channel channel, Value signal) {
        if (channel.scriptsMayBegin()) {
            routes.shareWithScripts(channel, signal);
        }
        return channel.scriptsMayBegin();
    }

    @Export
    public Object route(Channel channel, @Nullable Object sender) {
        return realm.sends.publish(
                channel, routes.forScripts(channel, sender == null ? null : Identities.inJava(sender)));
    }

    @Export
    public int borrowStack() {
        return stack.lend();
    }

    @Export
    public void adopt(Channel channel, Object sender, int depth) {
        stack.adopt(channel, Identities.inJava(sender), depth);
    }

    @Export
    public void returned() {
        stack.returned();
    }

    /** Ends a send that Java has adopted. Answers as {@link #borrowStack} does, unless it was abandoned. */
    @Export
    public int finish(int depth) {
        return stack.close(depth) ? stack.lend() : ABANDONED;
    }

    /**
     * For a listener in a send that Java began. Returns the entry to call, if it is a script's; else how many receivers
     * were called, 0 or 1; or -1 if the listener had ended.
     */
    @Export
    public Object call(Listener listener, int depth) {
        Delivery delivery = sendAt(depth);
        return reply(delivery, listener, delivery.payload(), false);
    }

    /** As {@link #call(Listener, int)}, in a send that a script began. */
    @Export
    public Object callWith(Listener listener, int depth, Value arguments) {
        return reply(sendAt(depth), listener, new ScriptArguments(realm, arguments), false);
    }

    /** As {@link #callWith}, in a question. A Java receiver's answer comes back as an array of one. */
    @Export
    public Object put(Listener listener, int depth, Value arguments) {
        Delivery delivery = sendAt(depth);
        Object receiver = listener.holder();
        Object reply = reply(delivery, listener, new ScriptArguments(realm, arguments), true);
        Object answer = delivery.takeAnswer();
        try {
            if (answer != null) {
                delivery.channel().checkAnswer(answer);
                return realm.toScript.arrayOfConverted(new @Nullable Object[] {realm.toScript.value(answer)});
            }
        } catch (RuntimeException misfit) {
            delivery.failed(receiver, misfit);
        }
        return reply;
    }

    private static Object reply(Delivery delivery, Listener listener, @Nullable Object payload, boolean asks) {
        if (listener.ended()) {
            return ENDED;
        }
        int before = delivery.called();
        ScriptSide.Handler script = asks ? delivery.put(listener, payload) : delivery.call(listener, payload);
        return script == null ? (Object) (delivery.called() - before) : script.entry;
    }

    @Export
    public void walked(int depth, int calls) {
        sendAt(depth).walked(calls);
    }

    private Delivery sendAt(int depth) {
        stack.close(depth + 1);
        return Objects.requireNonNull(stack.current());
    }

    @Export
    public int send(Channel channel, Object sender, Value arguments) {
        return realm.forScript(() -> dispatcher.send(
                channel, Identities.inJava(sender), ScriptArguments.checked(realm, channel, arguments)));
    }

    /**
     * Opens a question, and has {@code walk} call its receivers, given the route, the depth and whether anything watches.
     * Returns false if it was abandoned.
     */
    @Export
    public boolean ask(String verb, Channel channel, Object sender, Value arguments, Value walk) {
        SendKind kind = SendKind.valueOf(verb.toUpperCase(Locale.ROOT));
        return realm.forScript(() -> dispatcher.ask(
                kind,
                channel,
                Identities.inJava(sender),
                ScriptArguments.checked(realm, channel, arguments),
                (delivery, route) -> {
                    delivery.handToScripts();
                    Object published = realm.sends.publish(channel, route);
                    Value unused = realm.enter(() -> walk.execute(published, delivery.depth(), route.watched));
                }));
    }

    /** For tracers, which hear of a veto as the send stops. */
    @Export
    public void answered(int depth, Value answer) {
        Delivery delivery = sendAt(depth);
        if (delivery.kind() != SendKind.PROPOSE) {
            delivery.answered(new ScriptArguments(realm, answer));
        }
    }

    @Export
    public @Nullable Value sender() {
        Delivery current = stack.current();
        return current == null ? null : realm.identities.toScript(current.sender());
    }

    @Export
    public @Nullable String signal() {
        Delivery current = stack.current();
        return current == null ? null : current.signal();
    }

    @Export
    public void stop() {
        dispatcher.stopSignal();
    }
}

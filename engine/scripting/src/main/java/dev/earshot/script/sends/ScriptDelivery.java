package dev.earshot.script.sends;

import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Listener;
import dev.earshot.bus.internal.Route;
import dev.earshot.bus.internal.ScriptSends;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.common.internal.Text;
import dev.earshot.script.Realm;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Makes the bus's calls into the JavaScript of {@code js/sends}. {@link SendPort} takes those in the other direction. */
public final class ScriptDelivery implements ScriptSends {
    /** As in {@code walk.js}. */
    private static final int MAX_DIRECT_ARGS = 3;

    private static final Integer PADDING = 0;
    private static final Object[] NO_VALUES = {};

    private final Realm realm;

    public ScriptDelivery(Realm realm) {
        this.realm = realm;
    }

    Object publish(Channel channel, Route route) {
        Object published = route.inScripts;
        if (published == null) {
            Object[] entries = route.publish();
            var arguments = new Object[3 + entries.length];
            arguments[0] = channel.name();
            arguments[1] = route.reusable();
            arguments[2] = false;
            for (int i = 0; i < entries.length; i++) {
                arguments[3 + i] = entries[i];
                if (entries[i] instanceof Listener) {
                    arguments[2] = true;
                }
            }
            published = realm.call("makeRoute", arguments);
            route.inScripts = published;
        }
        return published;
    }

    @Override
    public boolean walk(Delivery delivery, Route route, int first) {
        Value array = delivery.payload() instanceof ScriptArguments fromScript ? fromScript.array : null;
        @Nullable Object[] values = NO_VALUES;
        try {
            if (array == null) {
                values = realm.toScript.eachArgument(delivery.channel(), delivery.payload());
                array = values.length > MAX_DIRECT_ARGS ? realm.toScript.arrayOfConverted(values) : null;
            }
        } catch (RuntimeException unfit) {
            realm.failures.report(FailureReport.caught(unfit).during(delivery.signal(), delivery.sender(), null));
            return false;
        }
        try {
            Object published = publish(delivery.channel(), route);
            if (array == null) {
                call("deliver", published, delivery.depth(), first, values.length, values);
            } else {
                realm.call("deliverArray", published, delivery.depth(), first, array);
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            realm.runner.reportEscaped(e);
        }
        return true;
    }

    @Override
    public @Nullable Object answer(Delivery delivery, Object entry, @Nullable Object payload, Class<?> type) {
        Value arguments = realm.toScript.arguments(delivery.channel(), payload);
        Value answer =
                realm.call("answerJava", entry, delivery.kind().verb(), delivery.signal(), delivery.depth(), arguments);
        String path = "the answer to " + Text.quote(delivery.signal());
        return answer.isNull() ? null : realm.enter(() -> realm.toJava.required(answer, type, path));
    }

    /**
     * GraalJS compiles each method of {@link Value} separately. This is the only use of {@code executeVoid}, always with
     * one count of arguments, so it copies no array.
     */
    private void call(String function, Object a, Object b, Object c, Object d, @Nullable Object[] values) {
        Object unused = realm.enter(() -> {
            realm.function(function).executeVoid(a, b, c, d, at(values, 0), at(values, 1), at(values, 2));
            return null;
        });
    }

    private void call(String function, Object a, Object b) {
        call(function, a, b, PADDING, PADDING, NO_VALUES);
    }

    private static @Nullable Object at(@Nullable Object[] values, int index) {
        return index < values.length ? values[index] : PADDING;
    }

    @Override
    public void stop(int depth) {
        call("stopSend", depth, PADDING);
    }

    @Override
    public void returnStack() {
        call("returnStack", PADDING, PADDING);
    }

    @Override
    public void entryEnded(Object entry) {
        call("endEntry", entry, PADDING);
    }

    @Override
    public void routeChanged(Object signal, @Nullable Object sender) {
        if (sender == null) {
            call("allRoutesChanged", signal, PADDING);
        } else {
            call("routeChanged", signal, realm.identities.toScript(sender));
        }
    }

    @Override
    public void patternsChanged(Object signal, boolean filters) {
        call("patternsChanged", signal, filters);
    }

    @Override
    public void routeRemoved(Object signal, Object sender) {
        call("routeRemoved", signal, realm.identities.toScript(sender));
    }

    @Override
    public void forgetSignal(String name) {
        realm.call("forgetSignal", name);
    }
}

package dev.earshot.bus.internal;

import dev.earshot.bus.internal.lifetime.Registration;
import dev.earshot.bus.internal.lifetime.RegistrationList;
import dev.earshot.bus.internal.lifetime.Registrations;
import dev.earshot.common.internal.CompactMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each sender's last payload of one signal, in the order they were sent. */
final class StickyValues {
    private final CompactMap<Object, Value> bySender = CompactMap.byIdentity();
    private final RegistrationList<Value> inOrder = new RegistrationList<>(new Value[0]);
    private final Channel channel;

    StickyValues(Channel channel) {
        this.channel = channel;
    }

    void keep(Registrations registry, long sequence, Object sender, @Nullable Object payload) {
        Value last = bySender.get(sender);
        if (last != null) {
            last.end();
        }
        var value = new Value(registry, sequence, sender, payload);
        bySender.put(sender, value);
        inOrder.add(value);
        registry.register(value, ScriptSide.creatorOf(payload), sender);
    }

    List<Value> all() {
        return inOrder.activeItems();
    }

    List<Value> matching(@Nullable Object from) {
        if (from == null) {
            return all();
        }
        Value value = bySender.get(from);
        return value == null ? List.of() : List.of(value);
    }

    final class Value extends Registration {
        private final Registrations registry;

        /** Orders the values of all signals. */
        final long sequence;

        /** Null once ended. */
        @Nullable
        Object sender;

        @Nullable
        Object payload;

        private Value(Registrations registry, long sequence, Object sender, @Nullable Object payload) {
            this.sequence = sequence;
            this.registry = registry;
            this.sender = sender;
            this.payload = payload;
        }

        Channel channel() {
            return channel;
        }

        @Override
        protected Registrations registry() {
            return registry;
        }

        @Override
        protected void release() {
            if (sender != null) {
                bySender.remove(sender);
            }
            inOrder.oneEnded();
            sender = null;
            payload = null;
        }
    }
}

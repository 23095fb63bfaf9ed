package dev.earshot.recording;

import dev.earshot.common.internal.MapValue;
import dev.earshot.message.CompositeType;
import dev.earshot.protocol.internal.FrameReader;
import dev.earshot.protocol.internal.ProtocolPart;
import dev.earshot.recording.format.Frame.Change;
import dev.earshot.recording.format.Frame.Event;
import dev.earshot.recording.format.Value;
import dev.earshot.recording.format.Value.Constant;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns the replication messages that a spectator gets into {@link Change}s. Unchanged values are dropped and the rest
 * are sorted, so the result does not depend on what the protocol repeats or on its order.
 */
final class EntityChanges implements FrameReader.Handler {
    private static final class EntityState {
        final String template;
        final Map<String, Value> values = new HashMap<>();
        Event event = Event.SPAWNED;

        /** What the last frame changed, which {@link #values} does not yet show. */
        SortedMap<String, Value> pending = new TreeMap<>();

        EntityState(String template) {
            this.template = template;
        }
    }

    private final FrameReader reader = new FrameReader(this);
    private final IntFunction<CompositeType> fields;
    private final Map<Long, EntityState> entities = new HashMap<>();
    private final SortedMap<Long, EntityState> touched = new TreeMap<>();
    private final Map<String, Map<String, String>> fieldNames = new HashMap<>();
    private boolean taken;

    /** {@code fields} gives the type of a component by its number. */
    EntityChanges(IntFunction<CompositeType> fields) {
        this.fields = fields;
    }

    void apply(byte[] message) {
        commitLastFrame();
        reader.read(message);
    }

    /** Ends a frame. */
    List<Change> take() {
        commitLastFrame();
        var changes = new ArrayList<Change>(touched.size());
        touched.forEach((id, state) -> changes.add(new Change(id, state.event, state.template, state.pending)));
        taken = true;
        return changes;
    }

    /** After {@link #take}, the value that a field had before that frame. */
    Value previous(long entity, String field) {
        EntityState state = entities.get(entity);
        return state == null ? Constant.UNDEFINED : state.values.getOrDefault(field, Constant.UNDEFINED);
    }

    private void commitLastFrame() {
        if (!taken) {
            return;
        }
        touched.forEach((id, state) -> {
            if (state.event == Event.REMOVED || state.event == Event.SPAWNED_AND_REMOVED) {
                entities.remove(id);
            }
            state.values.putAll(state.pending);
            state.pending = new TreeMap<>();
            state.event = Event.CHANGED;
        });
        touched.clear();
        taken = false;
    }

    @Override
    public CompositeType fieldsOf(int number, ProtocolPart.ComponentDefinition definition) {
        return fields.apply(number);
    }

    @Override
    public void read(ProtocolPart part) {
        if (part instanceof ProtocolPart.Removal removal) {
            removed(removal.entity());
        } else if (part instanceof ProtocolPart.Reset) {
            entities.clear();
        }
    }

    @Override
    public void spawned(long entity, String template, List<FrameReader.Component> components) {
        var state = new EntityState(template);
        entities.put(entity, state);
        touched.put(entity, state);
    }

    @Override
    public void changed(long entity, String component, String field, @Nullable Object plain) {
        EntityState state = state(entity);
        String name = fieldNames
                .computeIfAbsent(component, unused -> new HashMap<>())
                .computeIfAbsent(field, unused -> component + "." + field);
        Value value = valueOf(plain, 0);
        if (!value.equals(state.values.getOrDefault(name, Constant.UNDEFINED))) {
            state.pending.put(name, value);
            touched.put(entity, state);
        }
    }

    private void removed(long entity) {
        EntityState state = state(entity);
        state.event = state.event == Event.SPAWNED ? Event.SPAWNED_AND_REMOVED : Event.REMOVED;
        touched.put(entity, state);
    }

    private EntityState state(long entity) {
        return Objects.requireNonNull(entities.get(entity));
    }

    private static Value valueOf(@Nullable Object plain, int depth) {
        if (plain instanceof Number number) {
            return valueOf(number);
        } else if (plain instanceof String text) {
            return Value.of(text);
        } else if (plain instanceof Boolean flag) {
            return Value.of(flag.booleanValue());
        } else if (plain instanceof byte[] bytes) {
            return Value.of(bytes);
        } else if (plain instanceof UUID id) {
            return Value.of(id.toString());
        } else if (plain instanceof MapValue map) {
            // As a list of pairs, since a script can tell the order of a map.
            return valueOf(
                    map.entrySet().stream()
                            .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                            .toList(),
                    depth);
        } else if (plain instanceof List<?> items && depth < Value.MAX_DEPTH) {
            return new Value.Items(
                    items.stream().map(item -> valueOf(item, depth + 1)).toList());
        } else if (plain instanceof Map<?, ?> fields && depth < Value.MAX_DEPTH) {
            var members = new TreeMap<String, Value>();
            fields.forEach((name, member) -> members.put((String) name, valueOf(member, depth + 1)));
            members.values().removeIf(Constant.UNDEFINED::equals);
            return new Value.Members(members);
        }
        return plain == null ? Constant.UNDEFINED : Constant.OBJECT;
    }

    /** A whole number is a BigInt only where a double might round it, whatever its field's type. */
    private static Value valueOf(Number number) {
        boolean large =
                (number instanceof Long || number instanceof BigInteger) && Math.abs(number.doubleValue()) >= 0x1p53;
        return large ? Value.of(new BigInteger(number.toString())) : Value.of(number.doubleValue());
    }
}

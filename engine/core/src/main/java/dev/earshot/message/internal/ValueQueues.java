package dev.earshot.message.internal;

import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.MapType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.ValueFiller;
import dev.earshot.message.ValueReader;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.UUID;
import java.util.stream.Collectors;

/** The values that a {@link ValueReader} or a {@link ValueFiller} holds: one queue for each class of leaf. */
public final class ValueQueues {
    /** A list's length, which has a queue apart from the integers. */
    public record Length(int value) {}

    /** Whether an optional is present, which has a queue apart from the booleans. */
    public record Presence(boolean value) {}

    private final Map<Class<?>, Queue<Object>> queues = new LinkedHashMap<>();

    public static Class<?> classOf(Type type) {
        if (type instanceof CustomType<?> custom) {
            return custom.valueClass();
        } else if (type instanceof MapType || type instanceof UnionType) {
            return Map.class;
        } else if (!(type instanceof LeafType)) {
            return type instanceof RangeType ? Double.class : String.class;
        }
        LeafType leaf = (LeafType) type;
        return switch (leaf) {
            case BOOL -> Boolean.class;
            case F32 -> Float.class;
            case F64 -> Double.class;
            case STRING -> String.class;
            case BYTES -> byte[].class;
            case UUID -> UUID.class;
            default -> PlainValues.box(leaf, 0).getClass();
        };
    }

    public void add(Class<?> kind, Object value) {
        queues.computeIfAbsent(kind, unused -> new ArrayDeque<>()).add(value);
    }

    public boolean has(Class<?> kind) {
        return queues.containsKey(kind);
    }

    /** {@code purpose} goes into the error, as in "to read". */
    public <V> V take(Class<V> kind, String purpose) {
        Queue<Object> queue = queues.get(kind);
        if (queue == null) {
            throw new NoSuchElementException("no " + kind.getSimpleName() + " is left " + purpose + "; left: " + this);
        }
        if (queue.size() == 1) {
            queues.remove(kind);
        }
        return kind.cast(queue.remove());
    }

    public boolean isEmpty() {
        return queues.isEmpty();
    }

    @Override
    public String toString() {
        return isEmpty()
                ? "nothing"
                : queues.entrySet().stream()
                        .map(entry ->
                                entry.getValue().size() + " " + entry.getKey().getSimpleName())
                        .collect(Collectors.joining(", "));
    }
}

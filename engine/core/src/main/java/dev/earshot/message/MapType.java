package dev.earshot.message;

import dev.earshot.common.internal.Internal;
import dev.earshot.message.internal.wire.WireLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Up to {@code max} keys, each with a value, in an order. */
public final class MapType implements Type {
    private final Type key;
    private final Type value;
    private final int max;
    private final WireLayout layout;

    MapType(Type key, Type value, int max) {
        if (max < 0) {
            throw new IllegalArgumentException("a map's max is " + max + "; allowed: 0 or more");
        } else if (!canBeKey(Objects.requireNonNull(key, "key"))) {
            throw new IllegalArgumentException(
                    "a map's key is " + key + "; allowed: a string, an integer, a bool, a uuid or a oneOf");
        }
        this.key = key;
        this.value = Objects.requireNonNull(value, "value");
        this.max = max;
        this.layout = WireLayout.ofList(value, max);
    }

    /** Rounding could make two keys one, and scripts compare objects and bytes by identity. */
    private static boolean canBeKey(Type type) {
        return type instanceof ChoiceType
                || (type instanceof LeafType leaf
                        && leaf != LeafType.F32
                        && leaf != LeafType.F64
                        && leaf != LeafType.BYTES);
    }

    public Type key() {
        return key;
    }

    public Type value() {
        return value;
    }

    public int max() {
        return max;
    }

    @Internal
    public WireLayout layout() {
        return layout;
    }

    @Override
    public String allowed() {
        return "a Map of at most " + max;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MapType map && max == map.max && key.equals(map.key) && value.equals(map.value);
    }

    @Override
    public int hashCode() {
        return Objects.hash(key, value, max);
    }

    @Override
    public String toString() {
        return "mapOf(" + key + ", " + value + (max == ListType.DEFAULT_MAX ? "" : ", " + max) + ")";
    }
}

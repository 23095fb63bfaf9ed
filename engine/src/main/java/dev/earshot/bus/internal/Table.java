package dev.earshot.bus.internal;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A hash map that gives its memory back when it empties, which the JDK's do not. */
final class Table<K, V> {
    private static final int SMALL = 256;

    private final UnaryOperator<Map<K, V>> copier;
    private Map<K, V> map = Map.of();
    private int size;
    private int peak;

    private Table(UnaryOperator<Map<K, V>> copier) {
        this.copier = copier;
    }

    static <V> Table<Object, V> byIdentity() {
        return new Table<>(IdentityHashMap::new);
    }

    static <K, V> Table<K, V> byEquality() {
        return new Table<>(HashMap::new);
    }

    @Nullable
    V get(K key) {
        return size == 0 ? null : map.get(key);
    }

    boolean isEmpty() {
        return size == 0;
    }

    void put(K key, V value) {
        if (peak == 0) {
            map = copier.apply(map);
        }
        map.put(key, value);
        size = map.size();
        peak = Math.max(peak, size);
    }

    /** Returns the value that was there already, if any. */
    @Nullable
    V putIfAbsent(K key, V value) {
        V present = get(key);
        if (present == null) {
            put(key, value);
        }
        return present;
    }

    /** Does nothing unless {@code key} has this very {@code value}. */
    void remove(K key, V value) {
        if (get(key) == value) {
            remove(key);
        }
    }

    /** {@code key} must be there. */
    void remove(K key) {
        map.remove(key);
        size--;
        if (peak > SMALL && size < peak / 8) {
            map = copier.apply(map);
            peak = size;
        }
    }
}

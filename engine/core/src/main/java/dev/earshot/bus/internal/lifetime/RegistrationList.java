package dev.earshot.bus.internal.lifetime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Registrations in the order they were added, each added and ended in amortised constant time. Ended ones stay until
 * they are the majority.
 */
public class RegistrationList<T extends Registration> {
    private T[] items;
    private int size;
    private int ended;

    public RegistrationList(T[] none) {
        items = none;
    }

    /** The backing array, not a copy. Its first {@link #size} slots are filled. */
    final T[] items() {
        return items;
    }

    /** Includes the ended members that have not been removed yet. */
    final int size() {
        return size;
    }

    public final int activeCount() {
        return size - ended;
    }

    public final void add(T registration) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(2, size * 2));
        }
        items[size++] = registration;
    }

    public final boolean isEmpty() {
        return size == ended;
    }

    /** To be called once for each member that ends, before any other does. Returns whether the ended were removed. */
    public final boolean oneEnded() {
        boolean majority = ++ended * 2 > size;
        if (majority) {
            compact();
        }
        return majority;
    }

    private void compact() {
        T[] before = items;
        int count = size;
        items = Arrays.copyOf(before, count - ended);
        size = 0;
        ended = 0;
        for (int i = 0; i < count; i++) {
            if (!before[i].ended()) {
                items[size++] = before[i];
            }
        }
    }

    /** Copies the members that have not ended, and returns the offset after them. */
    public final int copyActiveTo(T[] target, int offset) {
        int at = offset;
        for (int i = 0; i < size; i++) {
            if (!items[i].ended()) {
                target[at++] = items[i];
            }
        }
        return at;
    }

    /** A copy of the members that have not ended. */
    public final List<T> activeItems() {
        var activeItems = new ArrayList<T>(size - ended);
        for (int i = 0; i < size; i++) {
            if (!items[i].ended()) {
                activeItems.add(items[i]);
            }
        }
        return activeItems;
    }
}

package dev.earshot.bus.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The listeners of one signal from one sender, or from any.
 *
 * <p>When that sender is disconnected with sends still to be heard, each of those pins the route. It is then out of the
 * channel's reach, so later sends miss it, and its listeners linger until the last pin goes.
 */
final class Route extends Roster<Listener> {
    static final Listener[] NONE = {};

    private final @Nullable Table<Object, Route> index;
    private final @Nullable Object from;
    private boolean sorted = true;
    private int pins;

    /** A route that takes every sender. */
    Route() {
        this(null, null);
    }

    Route(@Nullable Table<Object, Route> index, @Nullable Object from) {
        super(NONE);
        this.index = index;
        this.from = from;
    }

    @Override
    void add(Listener listener) {
        sorted &= size == 0 || items[size - 1].priority >= listener.priority;
        super.add(listener);
    }

    /** {@link #items} in the order of delivery. Sorting is left until here so that subscribing stays cheap. */
    Listener[] inOrder() {
        if (!sorted) {
            items = items.clone();
            Arrays.sort(items, 0, size, Listener.ORDER);
            sorted = true;
        }
        return items;
    }

    @Override
    void oneEnded() {
        super.oneEnded();
        if (isEmpty()) {
            leaveIndex();
        }
    }

    void leaveIndex() {
        if (index != null && from != null) {
            index.remove(from, this);
        }
    }

    boolean pinned() {
        return pins > 0;
    }

    void pin() {
        pins++;
    }

    void unpin() {
        if (--pins == 0) {
            living().forEach(Tie::end);
        }
    }
}

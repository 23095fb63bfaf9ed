package dev.earshot.bus.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The listeners of one signal from one sender, or from any.
 *
 * <p>When that sender is disconnected with sends still to be heard, each of those pins the route. It is then out of the
 * channel's reach, so later sends miss it, and its listeners linger until the last pin goes.
 */
final class Route extends Roster<Listener> {
    static final Listener[] NONE = {};
    private static final int SENDS_BEFORE_COPYING = 8;

    private final @Nullable Table<Object, Route> index;
    private final @Nullable Object from;
    private boolean sorted = true;
    private int pins;
    private int sendsUnchanged;
    private ScriptSide.@Nullable Handler copy;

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
        changed();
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
        changed();
        if (isEmpty()) {
            leaveIndex();
        }
    }

    private void changed() {
        copy = null;
        sendsUnchanged = 0;
    }

    /**
     * For a script's send: the script side's own copy of {@link #items}, if all are plain script receivers. A route that
     * keeps changing is never copied.
     */
    ScriptSide.@Nullable Handler copyIn(ScriptSide scripts) {
        if (sendsUnchanged < SENDS_BEFORE_COPYING && ++sendsUnchanged == SENDS_BEFORE_COPYING) {
            List<ScriptSide.Handler> handlers = living().stream()
                    .flatMap(listener -> Stream.ofNullable(listener.plainScript))
                    .toList();
            compact();
            copy = size > 1 && handlers.size() == size ? scripts.copyRoute(handlers) : null;
        }
        return copy;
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

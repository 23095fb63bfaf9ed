package dev.earshot.bus.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the route of each send from the lists of listeners, and keeps it until those change. Scripts keep the routes
 * of their own sends too, and are told here which ones are out of date.
 */
public final class RouteTable {
    /**
     * Each sender's route repeats the listeners to any sender. A signal's routes are kept only while they would take at
     * most this many times the room of its subscriptions.
     */
    private static final int MAX_REPEATS = 64;

    final ListenerList observers = new ListenerList(null, null);

    private final Router router;

    /** Goes up when an observer or a tracer comes or goes, which changes every route. */
    private long watchersVersion;

    private boolean watched;

    RouteTable(Router router) {
        this.router = router;
    }

    Route forSend(Channel channel, Object sender) {
        return channel.filteredByPattern ? withPatterns(channel, sender) : of(channel, channel.listOf(sender));
    }

    /** A sender that a pattern filters on has no route of its own, as it would need one for each matching signal. */
    private Route withPatterns(Channel channel, Object sender) {
        List<ListenerList> filtered = channel.listsFilteringOn(sender);
        return filtered.size() == (channel.fromSender.get(sender) == null ? 0 : 1)
                ? of(channel, channel.listOf(sender))
                : build(channel, filtered, Route.SINGLE_USE);
    }

    /** The receivers that a send would call, in order; with no {@code sender}, those of every sender. */
    public List<Object> receivers(Channel channel, @Nullable Object sender) {
        List<ListenerList> filtered = sender == null
                ? channel.withPatterns()
                        .flatMap(each -> each.fromSender.values())
                        .toList()
                : channel.listsFilteringOn(sender);
        return Stream.of(build(channel, filtered, Route.SINGLE_USE).listeners)
                .filter(listener -> !listener.observes && (sender == null || listener.hearsFrom(sender)))
                .map(listener -> Objects.requireNonNull(listener.holder()))
                .toList();
    }

    private Route of(Channel channel, ListenerList list) {
        Route route = list.route;
        return route != null && route.version == versionOf(channel) ? route : rebuild(channel, list);
    }

    private long versionOf(Channel channel) {
        return channel.version + watchersVersion;
    }

    private Route rebuild(Channel channel, ListenerList list) {
        long senders = list.from == null ? 0 : channel.fromSender.size();
        long anyone = channel.listenersToAnyone();
        boolean keep = senders * anyone <= MAX_REPEATS * (senders + anyone);
        Route route = build(
                channel, list.from == null ? List.of() : List.of(list), keep ? versionOf(channel) : Route.SINGLE_USE);
        list.route = keep ? route : null;
        return route;
    }

    /** The observers; then the listeners to any sender and {@code filtered}, by priority and then by age. */
    Route build(Channel channel, List<ListenerList> filtered, long version) {
        int first = observers.activeCount();
        int count = first + channel.listenersToAnyone();
        for (int i = 0; i < filtered.size(); i++) {
            count += filtered.get(i).activeCount();
        }
        var listeners = new Listener[count];
        int at = channel.fromAnyone.copyActiveTo(listeners, observers.copyActiveTo(listeners, 0));
        for (int i = 0; i < channel.matches.size(); i++) {
            at = channel.matches.get(i).fromAnyone.copyActiveTo(listeners, at);
        }
        for (int i = 0; i < filtered.size(); i++) {
            at = filtered.get(i).copyActiveTo(listeners, at);
        }
        Arrays.sort(listeners, first, listeners.length, Listener.ORDER);
        return new Route(listeners, version, watched);
    }

    /** For a sticky value, which only its new subscriber hears. */
    Route to(Listener listener) {
        return new Route(new Listener[] {listener}, Route.SINGLE_USE, watched);
    }

    boolean watched() {
        return watched;
    }

    /** From now on, scripts know which senders have routes of their own for this signal, and hear of each change. */
    public void shareWithScripts(Channel channel, Object signalInScripts) {
        channel.inScripts = signalInScripts;
        channel.fromSender.values().forEach(this::tellScripts);
        if (channel.filteredByPattern) {
            router.scriptSends().patternsChanged(signalInScripts, true);
        }
    }

    /** For a signal that is {@linkplain #shareWithScripts shared}. A null {@code sender} has no route of its own. */
    public Route forScripts(Channel channel, @Nullable Object sender) {
        if (channel.filteredByPattern && sender != null) {
            return withPatterns(channel, sender);
        }
        ListenerList list = sender == null ? channel.fromAnyone : channel.listOf(sender);
        list.keptByScripts = true;
        channel.fromAnyone.keptByScripts = true;
        return of(channel, list);
    }

    /** The list for a listener that is about to join it. A null {@code channel} is an observer's. */
    ListenerList listFor(@Nullable Channel channel, @Nullable Object from) {
        if (channel == null || from == null) {
            return channel == null ? observers : channel.fromAnyone;
        }
        ListenerList list = channel.fromSender.get(from);
        if (list == null) {
            list = new ListenerList(channel, from);
            channel.fromSender.put(from, list);
            list.keptByScripts = true; // they have been using the route of a sender with no list
            if (channel.isPattern && channel.fromSender.size() == 1) {
                patternChanged(channel);
            }
        }
        return list;
    }

    /** A listener has joined {@code list}, or enough have left it. */
    void changed(ListenerList list) {
        Channel channel = list.channel;
        list.route = null;
        if (channel == null) {
            watchersChanged();
        } else if (list.from != null && list.isEmpty()) {
            remove(list);
        } else if (channel.isPattern) {
            if (list.from == null) {
                patternChanged(channel);
            }
        } else {
            channel.version += list.from == null ? 1 : 0;
            if (list.keptByScripts) {
                tellScripts(list);
            }
        }
    }

    private void patternChanged(Channel pattern) {
        for (Channel signal : pattern.matches) {
            signal.version++;
            signal.fromAnyone.route = null;
            signal.filteredByPattern = Patterns.anyFilters(signal);
        }
        for (Channel signal : pattern.matches) {
            if (signal.inScripts != null) {
                router.scriptSends().patternsChanged(signal.inScripts, signal.filteredByPattern);
            }
        }
    }

    /** Later sends are to miss a sender's list. Does nothing the second time. */
    void remove(ListenerList list) {
        Channel channel = list.channel;
        if (channel != null && list.from != null && channel.fromSender.get(list.from) == list) {
            channel.fromSender.remove(list.from);
            list.keptByScripts = false;
            if (channel.inScripts != null) {
                router.scriptSends().routeRemoved(channel.inScripts, list.from);
            } else if (channel.isPattern && channel.fromSender.size() == 0) {
                patternChanged(channel);
            }
        }
    }

    private void tellScripts(ListenerList list) {
        if (list.channel != null && list.channel.inScripts != null) {
            router.scriptSends().routeChanged(list.channel.inScripts, list.from);
        }
        list.keptByScripts = false; // not before, since the call can overflow the stack
    }

    /** A watcher is to see every send from now on, so scripts may begin none by themselves. */
    void watchersChanged() {
        watchersVersion++;
        watched = router.tracers().any() || !observers.isEmpty();
        router.dispatcher().stack().reclaim();
    }

    /** Lets go of the objects of scripts that have ended. */
    static void forgetScripts(Channel channel) {
        channel.inScripts = null;
        channel.fromAnyone.route = null;
        channel.fromSender.values().forEach(list -> list.route = null);
    }
}

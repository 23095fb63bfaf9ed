package dev.earshot.bus.internal;

import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.internal.Wildcards;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The channels of patterns such as {@code foe.*}. A pattern and a name are compared once, when the later of them
 * appears, so a send never meets a pattern that does not match it.
 */
final class Patterns {
    private final Map<String, Channel> byText = new HashMap<>();
    private final int limit;

    Patterns(int limit) {
        this.limit = limit;
    }

    /** {@code signals} are all that the bus knows. */
    Channel channelOf(String text, Collection<Channel> signals) {
        Channel pattern = byText.get(text);
        if (pattern == null) {
            requireRoom();
            pattern = new Channel(text, true);
            byText.put(text, pattern);
            for (Channel signal : signals) {
                linkIfMatching(pattern, signal);
            }
        }
        return pattern;
    }

    private void requireRoom() {
        if (byText.size() >= limit) {
            for (Channel unused : byText.values().stream()
                    .filter(pattern -> pattern.users == 0)
                    .toList()) {
                byText.remove(unused.name);
                unused.matches.forEach(signal -> signal.matches.remove(unused));
            }
        }
        if (byText.size() >= limit) {
            throw new LimitException("too many different patterns", Limit.PATTERNS, limit);
        }
    }

    void signalAdded(Channel signal) {
        byText.values().forEach(pattern -> linkIfMatching(pattern, signal));
        signal.filteredByPattern = anyFilters(signal);
    }

    void signalsDropped(Predicate<Channel> dropped) {
        for (Channel pattern : byText.values()) {
            if (!pattern.matches.isEmpty()) {
                pattern.matches.removeIf(dropped);
            }
        }
    }

    /** Whether one of the signal's patterns has a listener that filters on a sender. */
    static boolean anyFilters(Channel signal) {
        return signal.matches.stream().anyMatch(pattern -> pattern.fromSender.size() > 0);
    }

    private static void linkIfMatching(Channel pattern, Channel signal) {
        if (Wildcards.matchStars(pattern.name, signal.name)) {
            link(pattern, signal);
            link(signal, pattern);
        }
    }

    private static void link(Channel channel, Channel match) {
        if (channel.matches.isEmpty()) {
            channel.matches = new ArrayList<>(1);
        }
        channel.matches.add(match);
    }
}

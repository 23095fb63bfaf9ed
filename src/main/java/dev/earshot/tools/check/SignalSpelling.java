package dev.earshot.tools.check;

import dev.earshot.common.internal.Spelling;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.Wildcards;
import dev.earshot.game.spi.BuiltInSignals;
import dev.earshot.tools.check.Mentions.Mention;
import dev.earshot.tools.check.Mentions.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds signal names that look mistyped. Receiving a signal that nobody sends is nearly always a mistake, so any
 * similar name gets a warning. Sending one that nobody receives is common, so that gets a warning only if it is one
 * typo away from a received name.
 */
final class SignalSpelling {
    /** Names that differ only here are siblings, as are "level1" and "level2", or "moveX" and "moveY". */
    private static final Pattern SERIAL = Pattern.compile("\\d+|(?<=[a-z])[A-Z]$");

    private static final Pattern SEPARATORS = Pattern.compile("[-_.: ]");

    /** In a name shorter than this, one changed letter is more likely another word than a typo. */
    private static final int MIN_LENGTH_FOR_TYPO = 5;

    /** The first mention of each name. */
    private final Map<String, Mention> sent = new LinkedHashMap<>();

    private final Map<String, Mention> received = new LinkedHashMap<>();

    /** Spelt right by definition, and maybe sent or heard outside the game. */
    private final Map<String, Mention> declared = new LinkedHashMap<>();

    private final Map<String, Mention> patterns = new LinkedHashMap<>();

    SignalSpelling(Collection<Mention> mentions) {
        var byRole = Map.of(Role.SENT, sent, Role.RECEIVED, received, Role.DECLARED, declared, Role.PATTERN, patterns);
        for (Mention mention : mentions) {
            Map<String, Mention> names = byRole.get(mention.role());
            if (names != null) {
                names.putIfAbsent(mention.name(), mention);
            }
        }
    }

    List<String> warnings() {
        var warnings = new ArrayList<String>();
        Set<String> sendable = new HashSet<>(BuiltInSignals.NAMES);
        sendable.addAll(sent.keySet());
        sendable.addAll(declared.keySet());
        Set<String> explained = new HashSet<>(BuiltInSignals.NAMES);
        for (Mention waiting : received.values()) {
            String name = waiting.name();
            if (!sendable.contains(name) && !patterns.containsKey(name)) {
                nearest(name, sendable, 1 + Math.min(name.length() / 5, 2)).ifPresent(near -> {
                    explained.add(near);
                    warnings.add(warning(waiting, "received but never sent", near, sent));
                });
            }
        }
        for (Mention pattern : patterns.values()) {
            if (sendable.stream().noneMatch(name -> Wildcards.matchStars(pattern.name(), name))) {
                warnings.add(Text.oneLine(pattern.place() + ": warning: the pattern " + Text.quote(pattern.name())
                        + " matches no signal that was seen to be sent or declared"));
            }
        }
        List<String> heard = Stream.concat(received.keySet().stream(), declared.keySet().stream())
                .filter(name -> !BuiltInSignals.NAMES.contains(name))
                .toList();
        for (Mention send : sent.values()) {
            String name = send.name();
            if (!received.containsKey(name)
                    && !declared.containsKey(name)
                    && !explained.contains(name)
                    && patterns.keySet().stream().noneMatch(pattern -> Wildcards.matchStars(pattern, name))) {
                nearest(name, heard, name.length() < MIN_LENGTH_FOR_TYPO ? 0 : 1)
                        .ifPresent(near -> warnings.add(warning(send, "sent but never received", near, received)));
            }
        }
        return warnings;
    }

    private static Optional<String> nearest(String name, Collection<String> names, int maxEdits) {
        String family = SERIAL.matcher(name).replaceAll("#");
        String normalized = normalized(name);
        return Spelling.nearest(
                name,
                names.stream()
                        .filter(other -> Spelling.within(maxEdits, normalized, normalized(other)))
                        .filter(other -> !SERIAL.matcher(other).replaceAll("#").equals(family))
                        .toList());
    }

    private static String normalized(String name) {
        return SEPARATORS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private String warning(Mention suspect, String fault, String near, Map<String, Mention> otherSide) {
        Mention other = otherSide.getOrDefault(near, declared.get(near));
        String whose = BuiltInSignals.NAMES.contains(near)
                ? ", which Earshot sends"
                : other == null || other.place() == null
                        ? ""
                        : ", which is " + other.role().name().toLowerCase(Locale.ROOT) + " at " + other.place();
        String place = Objects.requireNonNullElse(suspect.place(), "the game");
        return Text.oneLine(place + ": warning: " + Text.quote(suspect.name()) + " is " + fault + "; did you mean "
                + Text.quote(near) + whose + "?");
    }
}

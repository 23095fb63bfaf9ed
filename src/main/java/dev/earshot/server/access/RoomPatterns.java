package dev.earshot.server.access;

import dev.earshot.common.internal.Wildcards;
import dev.earshot.server.keeping.RoomNames;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Room names, in which {@code *} stands for any text. */
public final class RoomPatterns {
    private static final String ANY_TEXT = "*";

    public static final RoomPatterns ALL = new RoomPatterns(List.of(ANY_TEXT));

    private final List<String> patterns;

    public RoomPatterns(List<String> patterns) {
        this.patterns = List.copyOf(patterns);
    }

    public boolean matches(String room) {
        return patterns.stream().anyMatch(pattern -> Wildcards.matchStars(pattern, room));
    }

    /** Names for new rooms: those that are listed, and then the first pattern with numbers from {@code firstNumber} on. */
    public Stream<String> names(int firstNumber) {
        Stream<String> listed = patterns.stream().filter(pattern -> !pattern.contains(ANY_TEXT));
        Stream<String> numbered = patterns.stream()
                .filter(pattern -> pattern.contains(ANY_TEXT))
                .findFirst()
                .map(pattern -> pattern.equals(ANY_TEXT) ? "room-*" : pattern)
                .map(pattern -> IntStream.iterate(firstNumber, number -> number + 1)
                        .mapToObj(number -> pattern.replace(ANY_TEXT, Integer.toString(number)))
                        .takeWhile(RoomNames::isValid))
                .orElse(Stream.empty());
        return Stream.concat(listed, numbered);
    }
}

package dev.earshot.message;

import dev.earshot.common.internal.Internal;
import dev.earshot.common.internal.Text;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of a set of names, sent as its position. Unless the set can grow, that takes as few bits as the set needs. */
public final class ChoiceType implements Type {
    /** Sends an enum as {@link Type#growingOneOf}, so that it may gain constants at its end. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    public @interface Growing {}

    private final List<String> names;
    private final boolean growing;
    private final Map<String, Integer> positions = new HashMap<>();

    ChoiceType(List<String> names, boolean growing) {
        if (names.isEmpty()) {
            throw new IllegalArgumentException("oneOf has no names; allowed: one or more");
        }
        this.names = names;
        this.growing = growing;
        for (String name : names) {
            if (positions.putIfAbsent(name, positions.size()) != null) {
                throw new IllegalArgumentException("oneOf has " + Text.quote(name) + " twice; allowed: each name once");
            }
        }
    }

    public List<String> names() {
        return names;
    }

    /** Whether a later version may have more names at its end. */
    public boolean isGrowing() {
        return growing;
    }

    /** Returns -1 for a name that is not among them. */
    @Internal
    public int indexOf(String name) {
        return positions.getOrDefault(name, -1);
    }

    @Override
    public String allowed() {
        return Text.quoteAll(names);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChoiceType choice && growing == choice.growing && names.equals(choice.names);
    }

    @Override
    public int hashCode() {
        return names.hashCode();
    }

    @Override
    public String toString() {
        return (growing ? "growingOneOf(" : "oneOf(") + allowed() + ")";
    }
}

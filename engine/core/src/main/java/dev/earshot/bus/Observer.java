package dev.earshot.bus;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the sends of any signal: all of them for {@link Bus#observe}, or those that fit a pattern. */
@FunctionalInterface
public interface Observer {
    /** {@code args} is the payload as scripts see it: a record's components, one value, or none. */
    void sent(String signal, Object sender, List<@Nullable Object> args);
}

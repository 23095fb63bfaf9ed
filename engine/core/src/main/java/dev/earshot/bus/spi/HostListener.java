package dev.earshot.bus.spi;

import org.jspecify.annotations.Nullable;

/**
 * Is told of a Java host's input: its calls between frames, and what frames take from its inbox. What its receivers do
 * follows from those, and is left out. It must not change the game.
 */
public interface HostListener {
    /** Called before the call runs any receiver. The {@code subject} counts by its identity. */
    void called(HostVerb verb, @Nullable Object subject, @Nullable Object... values);
}

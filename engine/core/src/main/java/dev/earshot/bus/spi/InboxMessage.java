package dev.earshot.bus.spi;

import dev.earshot.bus.Signal;
import org.jspecify.annotations.Nullable;

/** A send that waits in an inbox. */
public record InboxMessage(
        Object sender, Signal<?> signal, @Nullable Object payload) {}

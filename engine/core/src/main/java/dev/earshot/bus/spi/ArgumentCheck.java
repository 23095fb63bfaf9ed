package dev.earshot.bus.spi;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A check of payloads that is told the signal's type, since that decides what the arguments are. */
public interface ArgumentCheck extends Consumer<Object> {
    /** Throws {@link IllegalArgumentException} if the payload does not fit. */
    void check(Class<?> signalType, @Nullable Object payload);

    @Override
    default void accept(Object payload) {
        check(payload.getClass(), payload);
    }
}

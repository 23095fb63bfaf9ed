package dev.earshot.game.spi;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Observes a game's lifecycle on the game's thread, and must not change the game. */
public interface LifecycleListener {
    /** The game has tried to read one of its files. {@code bytes}, which must not change, is null if it could not. */
    default void fileRead(String file, byte @Nullable [] bytes) {}

    /** Scripts and templates have loaded, and {@code start} has not been sent. The supplier is for this call alone. */
    default void loaded(Supplier<Declarations> declarations) {}

    /** A frame begins with this input. */
    default void inputTaken(List<NetworkEvent> events) {}

    /**
     * Called after each frame and any restart that follows it. Also called once after {@code start}, if the game loads.
     */
    default void frameDone() {}

    default void closed() {}
}

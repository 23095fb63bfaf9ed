package dev.earshot.client;

import dev.earshot.message.Message;
import org.jspecify.annotations.Nullable;

/** Is notified of each frame: first its spawns and changes, then its signals, then what it removed. */
public interface MirrorListener {
    /** The mirror is empty again, and the whole state follows: at each connection, restart and reload. */
    default void reset() {}

    /** Comes before the first values of its fields. */
    default void spawned(MirroredEntity entity) {}

    /** {@code value} is null for an optional that is absent. */
    default void changed(MirroredEntity entity, String component, String field, @Nullable Object value) {}

    /** {@code sender} is a {@link MirroredEntity}, a {@link MirroredPlayer}, or the {@link Mirror} for any other. */
    default void heard(Object sender, Message signal) {}

    /** It was destroyed, or may no longer be seen. */
    default void removed(MirroredEntity entity) {}

    /** Frames in which nothing happened for this client are left out. */
    default void frameEnded(Mirror mirror) {}

    /** A client that {@linkplain Client.Builder#reconnect reconnects} has begun to. If it succeeds, {@link #reset} follows. */
    default void reconnecting(Ending lost) {}

    /**
     * The game has not confirmed this send, and it will not be sent again. It has not arrived, unless the connection or
     * the server failed just after it did. Never called for {@code key} and {@code pointer}.
     */
    default void undelivered(Message signal) {}
}

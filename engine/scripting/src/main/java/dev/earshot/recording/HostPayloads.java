package dev.earshot.recording;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.RecordShape;
import dev.earshot.entity.Entity;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.message.Codec;
import dev.earshot.message.CustomType;
import dev.earshot.message.MessageType;
import dev.earshot.recording.format.HostValue;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stores a host's payloads as messages, in which entities and players go by their ids. */
final class HostPayloads {
    private static final Limits LIMITS = Limits.DEFAULT.with(Limit.MESSAGE_BYTES, 16 << 20);

    private final Game game;
    private final Consumer<String> warnings;
    private final ClassLoader loader = Objects.requireNonNullElse(
            Thread.currentThread().getContextClassLoader(), HostPayloads.class.getClassLoader());
    private final Map<Class<?>, MessageType<?>> types = new HashMap<>();

    /** The game lists only those who are present, but a host also holds those who have yet to join, or have left. */
    private final Map<Long, Player> players = new HashMap<>();

    HostPayloads(Game game, Consumer<String> warnings) {
        this.game = game;
        this.warnings = warnings;
    }

    /** Whether it is an object with an identity and a state, rather than data. */
    static boolean isLive(Object value) {
        return !(value instanceof Record
                || value instanceof Enum
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Character);
    }

    HostValue encode(Object value) {
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return encode(typeOf(type), value);
    }

    private <T> HostValue encode(MessageType<T> type, Object value) {
        String name = type.valueClass().getName();
        byte[] bytes = type.encode(type.valueClass().cast(value));
        if (!isSame(value, type.decode(bytes))) {
            warnings.accept("a " + name
                    + " changes when it is stored as a message, as by @Range; a replay sends the changed one");
        }
        return HostValue.data(name, bytes);
    }

    Object decode(HostValue data) {
        return typeOf(classNamed(data.type())).decode(data.bytes());
    }

    /** The class is not initialized, since a file names it. */
    Class<?> classNamed(String name) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | NoClassDefFoundError absent) {
            throw new IllegalArgumentException(
                    "this program has no class " + name + "; replay from the program that recorded it", absent);
        }
    }

    private MessageType<?> typeOf(Class<?> valueClass) {
        return types.computeIfAbsent(
                valueClass,
                unused -> MessageType.named(valueClass.getName())
                        .limits(LIMITS)
                        .leaf(byId(Entity.class, HostPayloads::idOf, this::entity))
                        .leaf(byId(Player.class, this::idOf, this::player))
                        .build(valueClass));
    }

    private static <T> CustomType<T> byId(Class<T> type, ToLongFunction<T> idOf, LongFunction<T> find) {
        Codec<T> codec = Codec.of(
                value -> ByteBuffer.allocate(Long.BYTES)
                        .putLong(idOf.applyAsLong(value))
                        .array(),
                bytes -> find.apply(ByteBuffer.wrap(bytes).getLong()));
        return new CustomType<>(type.getSimpleName(), type, codec);
    }

    static long idOf(Entity entity) {
        if (!entity.alive()) {
            throw new IllegalArgumentException("its entity has been destroyed");
        }
        return entity.id();
    }

    Entity entity(long id) {
        return game.entities().find(id).orElseThrow(() -> new IllegalArgumentException("there is no entity " + id));
    }

    long idOf(Player player) {
        players.put((long) player.id(), player);
        return player.id();
    }

    Player player(long id) {
        return Optional.ofNullable(players.get(id))
                .or(() -> game.players().stream()
                        .filter(player -> player.id() == id)
                        .findFirst())
                .orElseThrow(() -> new IllegalArgumentException("there is no player " + id));
    }

    /** As {@code equals}, but arrays are compared by their content, at any depth. */
    private static boolean isSame(@Nullable Object given, @Nullable Object decoded) {
        if (Objects.equals(given, decoded)) {
            return true;
        }
        List<?> parts = partsOf(given);
        List<?> decodedParts = partsOf(decoded);
        return parts != null
                && decodedParts != null
                && parts.size() == decodedParts.size()
                && IntStream.range(0, parts.size()).allMatch(i -> isSame(parts.get(i), decodedParts.get(i)));
    }

    private static @Nullable List<?> partsOf(@Nullable Object value) {
        if (value instanceof Record) {
            return Arrays.asList(RecordShape.of(value.getClass()).componentValues(value));
        } else if (value != null && value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        return value instanceof List<?> list ? list : null;
    }
}

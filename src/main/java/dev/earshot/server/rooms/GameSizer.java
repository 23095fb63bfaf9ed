package dev.earshot.server.rooms;

import dev.earshot.script.spi.SharedParts;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the objects that a game leads to: its scripts' values, its subscriptions and entities, and what waits for or
 * from its players. It only reads fields, so the game may be running meanwhile. The JDK's collections and strings must
 * be open to reflection, and so must GraalVM's, which hold an object's many keys. The jar's manifest sees to that.
 *
 * <p>Truffle's {@code calculateContextHeapSize} would not do: it needs the compiler, and leaves out what Java holds.
 */
final class GameSizer {
    /** If not {@code whole}, the game has more than was counted. */
    record Size(long bytes, boolean whole) {}

    /** The parts of the application that serve all rooms, which are all but a room's seats and their sockets. */
    private static final Pattern SERVER_WIDE = Pattern.compile(
            "(io\\.netty|dev\\.earshot\\.(cli|cluster|recording|tools|server(?!\\.seats|\\.sockets)))\\..*");

    private static final Set<Class<?>> JVM_WIDE = Set.of(Thread.class, Class.class, ClassLoader.class, Module.class);

    // As on a heap of under 32 GiB. Sizes are only compared, so on a larger one they may all be too small.
    private static final int HEADER_BYTES = 12;
    private static final int REFERENCE_BYTES = 4;
    private static final int ALIGNMENT = 8;
    private static final Map<Class<?>, Integer> PRIMITIVE_BYTES = Map.of(
            boolean.class,
            1,
            byte.class,
            1,
            char.class,
            2,
            short.class,
            2,
            int.class,
            4,
            float.class,
            4,
            long.class,
            8,
            double.class,
            8);

    private record Layout(boolean shared, long bytes, int bytesPerElement, List<Field> references) {}

    private static final Layout SHARED = new Layout(true, 0, 0, List.of());

    private final Map<Class<?>, Layout> layouts = new HashMap<>();

    /** Gives up after {@code maxObjects}, for each of which it needs up to 30 bytes itself. */
    Size sizeOf(Object game, int maxObjects) {
        var walk = new Walk(maxObjects);
        walk.add(game);
        while (!walk.pending.isEmpty() && !walk.cutShort) {
            walk.addReferencesOf(walk.pending.remove());
        }
        return new Size(walk.bytes, !walk.cutShort);
    }

    private final class Walk {
        private final int maxObjects;
        private final Set<Object> seen;
        private final Queue<Object> pending = new ArrayDeque<>();
        private long bytes;
        private boolean cutShort;

        Walk(int maxObjects) {
            this.maxObjects = maxObjects;
            seen = Collections.newSetFromMap(new IdentityHashMap<>(maxObjects));
        }

        void add(@Nullable Object object) {
            if (object == null || cutShort) {
                return;
            }
            Layout layout = layoutOf(object);
            if (!layout.shared && seen.add(object)) {
                long elements = layout.bytesPerElement == 0 ? 0 : Array.getLength(object);
                bytes += (layout.bytes + elements * layout.bytesPerElement + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
                pending.add(object);
                cutShort = seen.size() == maxObjects;
            }
        }

        void addReferencesOf(Object object) {
            if (object instanceof Object[] elements) {
                for (Object element : elements) {
                    add(element);
                }
            }
            try {
                for (Field field : layoutOf(object).references) {
                    add(field.get(object));
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("a field that was made accessible is not", e);
            }
        }
    }

    private Layout layoutOf(Object object) {
        return layouts.computeIfAbsent(object.getClass(), GameSizer::describe);
    }

    /** Fields that stay closed are not followed, and among them are those of weak references. */
    private static Layout describe(Class<?> type) {
        if (type.isArray()) {
            return new Layout(false, HEADER_BYTES + Integer.BYTES, bytesOf(type.getComponentType()), List.of());
        } else if (isShared(type)) {
            return SHARED;
        }
        long bytes = HEADER_BYTES;
        var references = new ArrayList<Field>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    bytes += bytesOf(field.getType());
                    if (!field.getType().isPrimitive() && field.trySetAccessible()) {
                        references.add(field);
                    }
                }
            }
        }
        return new Layout(false, bytes, 0, references);
    }

    private static int bytesOf(Class<?> type) {
        return PRIMITIVE_BYTES.getOrDefault(type, REFERENCE_BYTES);
    }

    private static boolean isShared(@Nullable Class<?> type) {
        return type != null
                && (JVM_WIDE.contains(type)
                        || SERVER_WIDE.matcher(type.getName()).matches()
                        || SharedParts.includes(type)
                        || isShared(type.getSuperclass())
                        || Arrays.stream(type.getInterfaces()).anyMatch(GameSizer::isShared));
    }
}

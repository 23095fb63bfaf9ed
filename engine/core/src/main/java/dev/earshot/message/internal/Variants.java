package dev.earshot.message.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of a sealed interface, and the kinds by which messages and scripts know them. */
public final class Variants {
    private static final ClassValue<Optional<String>> KINDS = new ClassValue<>() {
        @Override
        protected Optional<String> computeValue(Class<?> type) {
            boolean variant =
                    type.isRecord() && Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed);
            return variant ? Optional.of(kindOf(type)) : Optional.empty();
        }
    };

    private static final ClassValue<Map<String, Class<?>>> RECORDS = new ClassValue<>() {
        @Override
        protected Map<String, Class<?>> computeValue(Class<?> type) {
            Map<String, Class<?>> records = new LinkedHashMap<>();
            if (isSealedInterface(type)) {
                of(type).stream()
                        .filter(Class::isRecord)
                        .forEach(record -> records.merge(kindOf(record), record, (a, b) -> type));
                records.values().removeIf(type::equals);
            }
            return Collections.unmodifiableMap(records);
        }
    };

    private Variants() {}

    /** Empty for any type but a sealed interface. A kind that two records share is left out. */
    public static Map<String, Class<?>> recordsByKind(Class<?> type) {
        return RECORDS.get(type);
    }

    /** The record of that kind, which may also be spelt as its class is; null if there is none. */
    public static @Nullable Class<?> named(Class<?> sealed, String kind) {
        Map<String, Class<?>> records = recordsByKind(sealed);
        return records.containsKey(kind)
                ? records.get(kind)
                : records.values().stream()
                        .filter(record -> record.getSimpleName().equals(kind))
                        .findFirst()
                        .orElse(null);
    }

    public static boolean isSealedInterface(Class<?> type) {
        return type.isInterface() && type.isSealed();
    }

    /** What it permits, in order. A sealed interface among them stands for what that one permits. */
    public static List<Class<?>> of(Class<?> sealed) {
        return Arrays.stream(sealed.getPermittedSubclasses())
                .flatMap(type -> isSealedInterface(type) ? of(type).stream() : Stream.<Class<?>>of(type))
                .distinct()
                .toList();
    }

    /** As JavaBeans names a property: {@code BigBox} is "bigBox", and {@code UFO} stays "UFO". */
    public static String kindOf(Class<?> record) {
        String name = record.getSimpleName();
        boolean capitals = name.length() > 1 && Character.isUpperCase(name.charAt(1));
        return capitals ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** Null unless the class is a record of a sealed interface. */
    public static @Nullable String kindIfVariant(Class<?> type) {
        return KINDS.get(type).orElse(null);
    }
}

package dev.earshot.message.internal;

import dev.earshot.common.internal.MapValue;
import dev.earshot.common.internal.Spelling;
import dev.earshot.message.ChoiceType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.Message;
import dev.earshot.message.OptionalType;
import dev.earshot.message.RangeType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks values against types, and copies them into the form that {@link Type} lists as given out. */
public final class PlainValues {
    private static final Pattern UUID_TEXT = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private PlainValues() {}

    /** Returns a copy that shares nothing mutable with {@code given}, or throws a {@link CodecFault}. */
    public static @Nullable Object fit(Type type, @Nullable Object given) {
        Object value = unwrap(given);
        if (type instanceof OptionalType optional) {
            return value == null ? null : fit(optional.value(), value);
        }
        Object plain = value == null ? null : convert(type, value);
        if (plain == null) {
            throw CodecFault.misfit(value, type);
        }
        return plain;
    }

    private static @Nullable Object unwrap(@Nullable Object value) {
        if (value instanceof Optional<?> optional) {
            return unwrap(optional.orElse(null));
        }
        return value instanceof Message message ? message.root() : value;
    }

    /** Like the methods below, returns null for a value that does not fit. */
    private static @Nullable Object convert(Type type, Object value) {
        if (type instanceof LeafType leaf) {
            return leaf(leaf, value);
        } else if (type instanceof RangeType range) {
            return range(range, value);
        } else if (type instanceof ChoiceType choice) {
            return choice(choice, value instanceof Enum<?> constant ? constant.name() : value);
        } else if (type instanceof ListType list) {
            List<?> elements = JavaValues.elementsOf(value);
            return elements == null ? null : list(list, elements);
        } else if (type instanceof CompositeType composite) {
            Object fields = value instanceof Record record ? JavaValues.componentsOf(record) : value;
            return fields instanceof Map<?, ?> map ? composite(composite, map) : null;
        } else if (type instanceof MapType map) {
            return value instanceof Map<?, ?> entries ? map(map, entries) : null;
        } else if (type instanceof UnionType union) {
            return value instanceof Record || value instanceof Map ? union(union, value) : null;
        }
        return ((CustomType<?>) type).valueClass().isInstance(value) ? value : null;
    }

    private static @Nullable Object leaf(LeafType leaf, Object value) {
        return switch (leaf) {
            case BOOL -> value instanceof Boolean ? value : null;
            case STRING -> value instanceof String ? value : null;
            case BYTES -> value instanceof byte[] bytes ? bytes.clone() : null;
            case UUID -> uuid(value);
            case F64 -> value instanceof Number number ? Double.valueOf(number.doubleValue()) : null;
            case F32 -> value instanceof Number number && fitsFloat(number.doubleValue()) ? number.floatValue() : null;
            default -> integer(leaf, value instanceof Character c ? Integer.valueOf(c) : value);
        };
    }

    /** Text has one spelling, since scripts compare it. */
    public static @Nullable UUID uuid(Object value) {
        if (value instanceof String text) {
            return UUID_TEXT.matcher(text).matches() ? UUID.fromString(text) : null;
        }
        return value instanceof UUID id ? id : null;
    }

    /** A float rounds a number, but a finite one must not turn infinite. */
    public static boolean fitsFloat(double value) {
        return Float.isFinite((float) value) || !Double.isFinite(value);
    }

    private static @Nullable Object integer(LeafType leaf, Object value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            long whole = ((Number) value).longValue();
            return holds(leaf, whole) ? box(leaf, whole) : null;
        }
        BigInteger whole = value instanceof Number number ? whole(number) : null;
        if (whole == null) {
            return null;
        } else if (whole.bitLength() < Long.SIZE) {
            return integer(leaf, whole.longValue());
        }
        return leaf == LeafType.U64 && whole.signum() > 0 && whole.bitLength() == Long.SIZE ? whole : null;
    }

    private static @Nullable BigInteger whole(Number number) {
        if (number instanceof BigInteger whole) {
            return whole;
        } else if (!Double.isFinite(number.doubleValue())) {
            return null;
        }
        BigDecimal exact = number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.doubleValue());
        return exact.stripTrailingZeros().scale() <= 0 ? exact.toBigInteger() : null;
    }

    private static @Nullable Object range(RangeType range, Object value) {
        if (value instanceof Float number) {
            return range.grid().holdsFloat(number) ? range.grid().clamp(number) : null;
        } else if (value instanceof Character c) {
            return range(range, Integer.valueOf(c));
        }
        return value instanceof Number number && range.grid().holds(number.doubleValue())
                ? range.grid().clamp(number.doubleValue())
                : null;
    }

    private static @Nullable Object choice(ChoiceType choice, Object value) {
        if (value instanceof String name && choice.indexOf(name) < 0) {
            throw CodecFault.misfit(ValueText.found(name) + Spelling.hint(name, choice.names()), choice.allowed());
        }
        return value instanceof String ? value : null;
    }

    private static Object list(ListType list, List<?> elements) {
        if (elements.size() > list.max()) {
            throw CodecFault.misfit(elements, list);
        }
        List<@Nullable Object> copy = new ArrayList<>(elements.size());
        try {
            for (Object element : elements) {
                copy.add(fit(list.element(), element));
            }
        } catch (CodecFault fault) {
            throw fault.prependIndex(copy.size());
        }
        return copy;
    }

    private static Object map(MapType map, Map<?, ?> entries) {
        if (entries.size() > map.max()) {
            throw CodecFault.misfit("a Map of " + entries.size(), map.allowed());
        }
        var copy = new MapValue();
        for (Map.Entry<?, ?> entry : entriesInOrder(entries)) {
            Object key = newKey(map, entry.getKey(), copy);
            try {
                copy.put(key, fit(map.value(), entry.getValue()));
            } catch (CodecFault fault) {
                throw fault.prependKey(key);
            }
        }
        return copy;
    }

    /**
     * A copy of the entries, in the order to write them. A delta goes by position, and equal maps with no order of their
     * own, as from {@code Map.of}, may iterate differently, so those are sorted.
     */
    public static Map.Entry<?, ?>[] entriesInOrder(Map<?, ?> map) {
        Map.Entry<?, ?>[] entries = map.entrySet().toArray(new Map.Entry<?, ?>[0]);
        if (!(map instanceof EnumMap<?, ?> || map.keySet().spliterator().hasCharacteristics(Spliterator.ORDERED))) {
            Arrays.sort(entries, Comparator.comparing(entry -> String.valueOf(entry.getKey())));
        }
        return entries;
    }

    private static Object newKey(MapType map, @Nullable Object given, MapValue earlier) {
        try {
            Object key = Objects.requireNonNull(fit(map.key(), given));
            if (earlier.containsKey(key)) {
                throw CodecFault.misfit("a repeated key", "each key once");
            }
            return key instanceof String text && map.key() == LeafType.STRING ? wellFormedKey(text) : key;
        } catch (CodecFault fault) {
            throw fault.prependPath("key").prependIndex(earlier.size());
        }
    }

    /** The wire would replace a lone surrogate, and so could make two keys one. */
    static String wellFormedKey(String key) {
        for (int i = 0; i < key.length(); i++) {
            if (Character.isSurrogate(key.charAt(i)) && !Character.isSupplementaryCodePoint(key.codePointAt(i++))) {
                throw CodecFault.misfit("text with a lone surrogate", "well-formed text");
            }
        }
        return key;
    }

    private static Object union(UnionType union, Object value) {
        String kind = kindOf(union, value);
        return withKind(kind, fit(union.variant(kind), value));
    }

    /** The variant that a record or a map of fields is. A record's may also be spelt as its class is. */
    public static String kindOf(UnionType union, Object value) {
        String exact = value.getClass().getSimpleName();
        Object kind = value instanceof Map<?, ?> fields
                ? fields.get(UnionType.KIND)
                : union.kinds().indexOf(exact) >= 0 ? exact : Variants.kindOf(value.getClass());
        try {
            return (String) Objects.requireNonNull(fit(union.kinds(), kind));
        } catch (CodecFault fault) {
            throw fault.prependPath(UnionType.KIND);
        }
    }

    /** A union's plain value, from that of its variant. */
    public static Map<String, Object> withKind(String kind, @Nullable Object variant) {
        Map<String, Object> value = new LinkedHashMap<>();
        value.put(UnionType.KIND, kind);
        value.putAll(fields(variant));
        return value;
    }

    /** The kind of a union's value in plain form. */
    public static String kind(@Nullable Object value) {
        return (String) Objects.requireNonNull(fields(value).get(UnionType.KIND));
    }

    private static Object composite(CompositeType composite, Map<?, ?> values) {
        Map<String, Object> copy = new LinkedHashMap<>();
        for (Field field : composite.fields()) {
            try {
                put(copy, field.name(), fit(field.type(), values.get(field.name())));
            } catch (CodecFault fault) {
                throw fault.prependPath(field.name());
            }
        }
        return copy;
    }

    /** A value with nothing set. Its required composites are there, so one with no required leaves needs no filling. */
    public static @Nullable Object blank(Type type) {
        if (!(type instanceof CompositeType composite)) {
            return null;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Field field : composite.fields()) {
            put(fields, field.name(), blank(field.type()));
        }
        return fields;
    }

    /** Whether two values in plain form hold the same; NaN is the same as NaN, and -0.0 is not 0.0. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a instanceof MapValue left && b instanceof MapValue right) {
            return Arrays.equals(left.keySet().toArray(), right.keySet().toArray())
                    && left.entrySet().stream().allMatch(entry -> same(entry.getValue(), right.get(entry.getKey())));
        } else if (a instanceof Map<?, ?> left && b instanceof Map<?, ?> right) {
            return left.size() == right.size()
                    && left.entrySet().stream().allMatch(entry -> same(entry.getValue(), right.get(entry.getKey())));
        } else if (a instanceof List<?> left && b instanceof List<?> right) {
            return left.size() == right.size()
                    && IntStream.range(0, left.size()).allMatch(i -> same(left.get(i), right.get(i)));
        }
        return Objects.deepEquals(a, b);
    }

    /** Agrees with {@link #same}. */
    public static int hash(@Nullable Object value) {
        if (value instanceof Map<?, ?> fields) {
            return fields.values().stream().mapToInt(PlainValues::hash).sum();
        } else if (value instanceof List<?> elements) {
            return elements.stream().mapToInt(PlainValues::hash).reduce(1, (all, next) -> 31 * all + next);
        }
        return value instanceof byte[] bytes ? Arrays.hashCode(bytes) : Objects.hashCode(value);
    }

    /** The fields of a composite's value in plain form. */
    @SuppressWarnings("unchecked")
    public static Map<String, Object> fields(@Nullable Object value) {
        return (Map<String, Object>) Objects.requireNonNull(value);
    }

    /** The elements of a list's value in plain form. */
    @SuppressWarnings("unchecked")
    public static List<@Nullable Object> elements(@Nullable Object value) {
        return (List<@Nullable Object>) Objects.requireNonNull(value);
    }

    /** The entries of a map's value in plain form. */
    public static MapValue entries(@Nullable Object value) {
        return (MapValue) Objects.requireNonNull(value);
    }

    /** Sets a field; one that is absent has no entry. */
    public static void put(Map<String, Object> fields, String name, @Nullable Object value) {
        if (value == null) {
            fields.remove(name);
        } else {
            fields.put(name, value);
        }
    }

    public static boolean holds(LeafType leaf, long value) {
        return value >= leaf.min() && (leaf == LeafType.U64 || value <= leaf.max());
    }

    /** The plain value of an integer leaf; for u64, {@code value} is unsigned. */
    public static Number box(LeafType leaf, long value) {
        return switch (leaf) {
            case U64 -> new BigInteger(Long.toUnsignedString(value));
            case U32, I64 -> Long.valueOf(value);
            default -> Integer.valueOf((int) value);
        };
    }
}

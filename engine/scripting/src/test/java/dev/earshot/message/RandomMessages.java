package dev.earshot.message;

import static java.nio.charset.StandardCharsets.UTF_16;

import dev.earshot.common.internal.MapValue;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.wire.WireLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** Seeded types, values that fit them, and damage to their bytes. Leans towards edges. */
public final class RandomMessages {
    private static final List<String> ODD_NAMES = List.of("__proto__", "constructor", "\"); x", "a.b", "ë\n", "${v}");
    private static final List<String> TEXTS =
            List.of("a", "~", "\0", "\177", "é", "€", "🚀", "\ud800", "\udc00", "\ufffd", "\ufeff");
    private static final List<LeafType> LEAVES = List.of(LeafType.values());
    private static final List<LeafType> KEYS = List.of(
            LeafType.STRING, LeafType.STRING, LeafType.BOOL, LeafType.U8, LeafType.I32, LeafType.U64, LeafType.UUID);
    private static final double[] FLOATS = {0, -0.0, 0.1, Double.NaN, Double.NEGATIVE_INFINITY, 1e-46, 3e38};
    private static final double[] STEPS = {1, 1, 3, 0.5, 0.01, 0.125, 1.0 / 3, Math.PI / 180, 1e-7};
    private static final int[] LIST_MAXES = {0, 1, 3, 16, 255, 256, ListType.DEFAULT_MAX};

    private final Random random;
    private final boolean oddNames;

    public RandomMessages(long seed, boolean oddNames) {
        this.random = new Random(seed);
        this.oddNames = oddNames;
    }

    public Type type() {
        return random.nextInt(4) == 0 ? type(3) : composite(3);
    }

    private Type type(int depth) {
        return switch (random.nextInt(depth == 0 ? 6 : 15)) {
            case 0, 1, 2, 3 -> LEAVES.get(random.nextInt(LEAVES.size()));
            case 4 -> range();
            case 5 -> choice();
            case 6, 7 -> Type.list(type(depth - 1), LIST_MAXES[random.nextInt(LIST_MAXES.length)]);
            case 8, 9 -> Type.optional(type(depth - 1));
            case 10 -> Type.mapOf(key(), type(depth - 1), LIST_MAXES[random.nextInt(LIST_MAXES.length)]);
            case 11 -> Type.mapOf(key(), type(depth - 1));
            case 12 -> union(depth - 1);
            default -> composite(depth - 1);
        };
    }

    private Type choice() {
        String[] names = names(1 + random.nextInt(6));
        return random.nextBoolean() ? Type.oneOf(names) : Type.growingOneOf(names);
    }

    private static String[] names(int count) {
        return IntStream.range(0, count).mapToObj(i -> "N" + i).toArray(String[]::new);
    }

    private Type key() {
        return random.nextInt(5) == 0 ? choice() : KEYS.get(random.nextInt(KEYS.size()));
    }

    private Type union(int depth) {
        var variants = Type.composite();
        for (int i = random.nextInt(4); i >= 0; i--) {
            variants.field(
                    oddNames && random.nextInt(5) == 0 ? ODD_NAMES.get(i) : "v" + i, composite(Math.min(1, depth)));
        }
        return Type.union(variants.build());
    }

    private Type range() {
        double step = STEPS[random.nextInt(STEPS.length)];
        double min = random.nextBoolean() ? random.nextInt(200) - 100 : (random.nextInt(2000) - 1000) / 100.0;
        return Type.range(min, min + step * (double) (random.nextLong() >>> (20 + random.nextInt(44)) >> 1), step);
    }

    public CompositeType composite(int depth) {
        var builder = Type.composite();
        for (int i = 0, count = random.nextInt(6); i < count; i++) {
            builder.field(oddNames && random.nextInt(5) == 0 ? ODD_NAMES.get(i) : "f" + i, type(depth));
        }
        return builder.build();
    }

    /** The same type with more optional fields at the end of some composites. */
    public Type later(Type type) {
        return later(type, false);
    }

    /** If {@code grows}, each union and growing choice also gains a name. */
    public Type later(Type type, boolean grows) {
        if (type instanceof ListType list) {
            return Type.list(later(list.element(), grows), list.max());
        } else if (type instanceof OptionalType optional) {
            return Type.optional(later(optional.value(), grows));
        } else if (type instanceof MapType map) {
            return Type.mapOf(later(map.key(), grows), later(map.value(), grows), map.max());
        } else if (type instanceof ChoiceType choice && choice.isGrowing() && grows) {
            return Type.growingOneOf(names(choice.names().size() + 1));
        } else if (type instanceof UnionType union) {
            var variants = Type.composite();
            union.kinds().names().forEach(kind -> variants.field(kind, later(union.variant(kind), grows)));
            return Type.union((grows ? variants.field("added", composite(0)) : variants).build());
        } else if (type instanceof CompositeType composite) {
            var builder = Type.composite();
            composite.fields().forEach(field -> builder.field(field.name(), later(field.type(), grows)));
            for (int i = random.nextInt(8) == 0 ? 10 : random.nextInt(3); i > 0; i--) {
                builder.field("added" + i, Type.optional(type(1)));
            }
            return builder.build();
        }
        return type;
    }

    public Object value(Type type) {
        if (type instanceof OptionalType optional) {
            return random.nextBoolean() ? null : value(optional.value());
        } else if (type instanceof ListType list) {
            int longest = WireLayout.of(list).depth() == 1 && random.nextInt(8) == 0 ? 200 : 4;
            return new ArrayList<>(IntStream.range(0, random.nextInt(Math.min(longest, list.max()) + 1))
                    .mapToObj(i -> value(list.element()))
                    .toList());
        } else if (type instanceof CompositeType composite) {
            Map<String, Object> values = new LinkedHashMap<>();
            composite.fields().forEach(field -> PlainValues.put(values, field.name(), value(field.type())));
            return values;
        } else if (type instanceof MapType map) {
            var entries = new MapValue();
            for (int i = random.nextInt(Math.min(6, map.max()) + 1); i > 0; i--) {
                entries.put(keyOf(map), value(map.value()));
            }
            return entries;
        } else if (type instanceof UnionType union) {
            String kind = (String) value(union.kinds());
            return PlainValues.withKind(kind, value(union.variant(kind)));
        } else if (type instanceof ChoiceType choice) {
            return choice.names().get(random.nextInt(choice.names().size()));
        } else if (type instanceof RangeType range) {
            return range.grid().clamp(range.min() + (random.nextDouble() * 1.4 - 0.2) * (range.max() - range.min()));
        }
        return leaf((LeafType) type);
    }

    private Object keyOf(MapType map) {
        Object key = value(map.key());
        return key instanceof String text ? new String(text.getBytes(UTF_16), UTF_16) : key;
    }

    private Object leaf(LeafType leaf) {
        return switch (leaf) {
            case BOOL -> random.nextBoolean();
            case F32 -> (float) floating();
            case F64 -> floating();
            case STRING -> text();
            case UUID -> new UUID(random.nextLong(), random.nextLong());
            case BYTES -> {
                var bytes = new byte[random.nextInt(8) == 0 ? 130 : random.nextInt(4)];
                random.nextBytes(bytes);
                yield bytes;
            }
            default -> {
                long value = random.nextLong() >> random.nextInt(64);
                yield PlainValues.box(
                        leaf,
                        PlainValues.holds(leaf, value) || leaf == LeafType.U64
                                ? value
                                : value < 0 ? leaf.min() : leaf.max());
            }
        };
    }

    private double floating() {
        return random.nextBoolean() ? FLOATS[random.nextInt(FLOATS.length)] : random.nextGaussian() * 1000;
    }

    private String text() {
        int kinds = random.nextBoolean() ? 4 : TEXTS.size();
        var text = new StringBuilder();
        for (int i = random.nextInt(36); i > 0; i--) {
            text.append(TEXTS.get(random.nextInt(kinds)));
        }
        return text.toString();
    }

    /** A value that shares most of its parts with {@code value}. */
    public Object changed(Type type, Object value) {
        if (random.nextInt(5) == 0) {
            return value(type);
        } else if (value != null && type instanceof OptionalType optional) {
            return changed(optional.value(), value);
        } else if (type instanceof ListType list) {
            return PlainValues.elements(value).stream()
                    .map(element -> changed(list.element(), element))
                    .toList();
        } else if (type instanceof CompositeType composite) {
            Map<String, Object> values = new LinkedHashMap<>(PlainValues.fields(value));
            for (Field field : composite.fields()) {
                PlainValues.put(values, field.name(), changed(field.type(), values.get(field.name())));
            }
            return values;
        } else if (type instanceof MapType map) {
            return changedEntries(map, PlainValues.entries(value));
        } else if (type instanceof UnionType union) {
            return PlainValues.withKind(
                    PlainValues.kind(value), changed(union.variant(PlainValues.kind(value)), value));
        }
        return value;
    }

    /** Drops, adds, moves and changes entries. */
    private Object changedEntries(MapType map, MapValue old) {
        List<Object> keys = new ArrayList<>(old.keySet());
        keys.removeIf(key -> random.nextInt(5) == 0);
        while (keys.size() < map.max() && random.nextInt(3) == 0) {
            keys.add(random.nextInt(keys.size() + 1), keyOf(map));
        }
        if (random.nextInt(4) == 0) {
            Collections.shuffle(keys, random);
        }
        var entries = new MapValue();
        keys.forEach(key ->
                entries.put(key, old.containsKey(key) ? changed(map.value(), old.get(key)) : value(map.value())));
        return entries;
    }

    public byte[] damaged(byte[] bytes) {
        byte[] copy = Arrays.copyOf(bytes, random.nextInt(4) == 0 ? random.nextInt(bytes.length + 3) : bytes.length);
        for (int i = random.nextInt(3); i > 0 && copy.length > 0; i--) {
            int at = random.nextInt(copy.length);
            copy[at] = (byte) (random.nextInt(4) == 0 ? 0xff : copy[at] ^ (1 << random.nextInt(8)));
        }
        return copy;
    }
}

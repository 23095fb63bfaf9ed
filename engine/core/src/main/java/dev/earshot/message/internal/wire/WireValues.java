package dev.earshot.message.internal.wire;

import dev.earshot.common.internal.MapValue;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a type to write or read a plain value that {@link PlainValues#fit} gave out. Its faults carry their path.
 *
 * <pre>
 * optional   | present: 1 bit | value, if present |
 * list       | length | elements, each after a 0 bit if it could take none |
 * map        | length | key | value | key | value | ...
 * union      | the variant's position, as a gap | the variant, as a composite |
 *                             + if the message has tails + if "has tail" is 1 ---------------------+
 * composite  | leading fields | has tail: 1 bit          | varint: byte count | its last optionals |
 * </pre>
 */
final class WireValues {
    private WireValues() {}

    static void write(WireWriter out, Type type, @Nullable Object value) {
        if (type instanceof OptionalType optional) {
            out.bool(value != null);
            if (value != null) {
                write(out, optional.value(), value);
            }
        } else if (type instanceof ListType list) {
            List<@Nullable Object> elements = PlainValues.elements(value);
            out.length(elements.size(), list.max());
            writeElements(out, list, elements, 0);
        } else if (type instanceof CompositeType composite) {
            writeComposite(out, composite, PlainValues.fields(value));
        } else if (type instanceof MapType map) {
            MapValue entries = PlainValues.entries(value);
            out.length(entries.size(), map.max());
            entries.entrySet().forEach(entry -> writeEntry(out, map, entry));
        } else if (type instanceof UnionType union) {
            String kind = PlainValues.kind(value);
            WireLeaves.write(out, union.kinds(), kind);
            write(out, union.variant(kind), value);
        } else {
            WireLeaves.write(out, type, Objects.requireNonNull(value));
        }
    }

    static void writeElements(WireWriter out, ListType list, List<@Nullable Object> elements, int from) {
        boolean filler = WireLayout.of(list.element()).needsFiller();
        for (int i = from; i < elements.size(); i++) {
            try {
                if (filler) {
                    out.bool(false);
                }
                write(out, list.element(), elements.get(i));
            } catch (CodecFault fault) {
                throw fault.prependIndex(i);
            }
        }
    }

    static void writeEntry(WireWriter out, MapType map, Map.Entry<Object, @Nullable Object> entry) {
        try {
            write(out, map.key(), entry.getKey());
            write(out, map.value(), entry.getValue());
        } catch (CodecFault fault) {
            throw fault.prependKey(entry.getKey());
        }
    }

    private static void writeComposite(WireWriter out, CompositeType composite, Map<String, Object> values) {
        if (composite.tail().stream().noneMatch(field -> values.containsKey(field.name()))) {
            writeFields(out, composite.leading(), values);
            out.noTail();
        } else if (out.acceptsTail()) {
            writeFields(out, composite.leading(), values);
            WireWriter.Mark mark = out.beginTail();
            writeFields(out, composite.tail(), values);
            out.endTail(mark);
        }
    }

    private static void writeFields(WireWriter out, List<Field> fields, Map<String, Object> values) {
        for (Field field : fields) {
            try {
                write(out, field.type(), values.get(field.name()));
            } catch (CodecFault fault) {
                throw fault.prependPath(field.name());
            }
        }
    }

    static @Nullable Object read(WireReader in, Type type) {
        if (type instanceof OptionalType optional) {
            return in.bool() ? read(in, optional.value()) : null;
        } else if (type instanceof ListType list) {
            List<@Nullable Object> elements = new ArrayList<>();
            readElements(in, list, elements, in.length(list.max()));
            return elements;
        } else if (type instanceof CompositeType composite) {
            Map<String, Object> values = new LinkedHashMap<>();
            readFields(in, composite.leading(), values, false);
            WireReader.Mark mark = in.beginTail();
            readFields(in, composite.tail(), values, true);
            in.endTail(mark);
            return values;
        } else if (type instanceof MapType map) {
            var entries = new MapValue();
            for (int left = in.mapSize(map.max()); left > 0; left--) {
                readEntry(in, map, entries);
            }
            return entries;
        } else if (type instanceof UnionType union) {
            String kind = readKind(in, union);
            return PlainValues.withKind(kind, read(in, union.variant(kind)));
        }
        return WireLeaves.read(in, type);
    }

    private static String readKind(WireReader in, UnionType union) {
        try {
            return (String) WireLeaves.read(in, union.kinds());
        } catch (CodecFault fault) {
            throw fault.prependPath(UnionType.KIND);
        }
    }

    static void readEntry(WireReader in, MapType map, MapValue entries) {
        String part = "key";
        try {
            Object key = WireLeaves.read(in, map.key());
            requireNewKey(in, entries, key);
            part = "value";
            entries.put(key, read(in, map.value()));
        } catch (CodecFault fault) {
            throw fault.prependPath(part).prependIndex(entries.size());
        }
    }

    static void requireNewKey(WireReader in, MapValue entries, Object key) {
        if (entries.containsKey(key)) {
            throw in.faultAtLastRead("a repeated key", "each key once");
        }
    }

    /** Adds to {@code elements} until there are {@code length}. */
    static void readElements(WireReader in, ListType list, List<@Nullable Object> elements, int length) {
        WireLayout each = WireLayout.of(list.element());
        in.expect(length - elements.size(), each.minBits());
        try {
            while (elements.size() < length) {
                if (each.needsFiller()) {
                    in.filler();
                }
                elements.add(read(in, list.element()));
            }
        } catch (CodecFault fault) {
            throw fault.prependIndex(elements.size());
        }
    }

    private static void readFields(WireReader in, List<Field> fields, Map<String, Object> values, boolean inTail) {
        for (Field field : fields) {
            try {
                if (!inTail || in.tailHasNext()) {
                    Type type = inTail ? ((OptionalType) field.type()).value() : field.type();
                    PlainValues.put(values, field.name(), read(in, type));
                }
            } catch (CodecFault fault) {
                throw fault.prependPath(field.name());
            }
        }
    }
}

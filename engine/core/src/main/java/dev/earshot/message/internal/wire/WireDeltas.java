package dev.earshot.message.internal.wire;

import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.OptionalType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The difference between two plain values, both already rounded as the wire rounds them.
 *
 * <pre>
 * delta                | changed: 1 bit | change, if changed |
 * change of composite  | a delta for each field |
 * change of optional   | the value |   if it was absent, else   | present: 1 bit | change, if present |
 * change of list       | resized: 1 bit | length, if resized | gap, change, gap, ... | added elements |
 * change of union      | other variant: 1 bit | the value, if so, else the change of the variant |
 * change of map        see {@link MapDeltas}
 * change of leaf       | the value |
 * </pre>
 */
final class WireDeltas {
    private WireDeltas() {}

    static void write(WireWriter out, Type type, @Nullable Object base, @Nullable Object next) {
        boolean changed = !PlainValues.same(base, next);
        out.bool(changed);
        if (changed) {
            writeChange(out, type, base, next);
        }
    }

    static void writeChange(WireWriter out, Type type, @Nullable Object base, @Nullable Object next) {
        if (type instanceof CompositeType composite) {
            Map<String, Object> before = PlainValues.fields(base);
            Map<String, Object> after = PlainValues.fields(next);
            for (Field field : composite.fields()) {
                write(out, field.type(), before.get(field.name()), after.get(field.name()));
            }
        } else if (type instanceof OptionalType optional) {
            if (base == null) {
                WireValues.write(out, optional.value(), next);
                return;
            }
            out.bool(next != null);
            if (next != null) {
                writeChange(out, optional.value(), base, next);
            }
        } else if (type instanceof ListType list) {
            writeListChange(out, list, PlainValues.elements(base), PlainValues.elements(next));
        } else if (type instanceof MapType map) {
            MapDeltas.write(out, map, PlainValues.entries(base), PlainValues.entries(next));
        } else if (type instanceof UnionType union) {
            String kind = PlainValues.kind(base);
            boolean otherVariant = !kind.equals(PlainValues.kind(next));
            out.bool(otherVariant);
            if (otherVariant) {
                WireValues.write(out, union, next);
            } else {
                writeChange(out, union.variant(kind), base, next);
            }
        } else {
            WireValues.write(out, type, next);
        }
    }

    private static void writeListChange(
            WireWriter out, ListType list, List<@Nullable Object> base, List<@Nullable Object> next) {
        out.bool(base.size() != next.size());
        if (base.size() != next.size()) {
            out.length(next.size(), list.max());
        }
        int common = Math.min(base.size(), next.size());
        int gapStart = 0;
        for (int i = 0; i < common; i++) {
            if (!PlainValues.same(base.get(i), next.get(i))) {
                out.gap(i - gapStart);
                writeChange(out, list.element(), base.get(i), next.get(i));
                gapStart = i + 1;
            }
        }
        if (gapStart < common) {
            out.gap(common - gapStart);
        }
        WireValues.writeElements(out, list, next, common);
    }

    /** Takes ownership of {@code base}, and returns it changed or replaced. */
    static @Nullable Object read(WireReader in, Type type, @Nullable Object base) {
        return in.bool() ? readChange(in, type, base) : base;
    }

    static @Nullable Object readChange(WireReader in, Type type, @Nullable Object base) {
        if (type instanceof CompositeType composite) {
            Map<String, Object> values = PlainValues.fields(base);
            for (Field field : composite.fields()) {
                try {
                    PlainValues.put(values, field.name(), read(in, field.type(), values.get(field.name())));
                } catch (CodecFault fault) {
                    throw fault.prependPath(field.name());
                }
            }
            return values;
        } else if (type instanceof OptionalType optional) {
            if (base == null) {
                return WireValues.read(in, optional.value());
            }
            return in.bool() ? readChange(in, optional.value(), base) : null;
        } else if (type instanceof ListType list) {
            readListChange(in, list, PlainValues.elements(base));
            return base;
        } else if (type instanceof MapType map) {
            return MapDeltas.read(in, map, PlainValues.entries(base));
        } else if (type instanceof UnionType union && !in.bool()) {
            return readChange(in, union.variant(PlainValues.kind(base)), base);
        }
        return WireValues.read(in, type);
    }

    private static void readListChange(WireReader in, ListType list, List<@Nullable Object> elements) {
        int length = in.bool() ? in.length(list.max()) : elements.size();
        int common = Math.min(length, elements.size());
        elements.subList(common, elements.size()).clear();
        int next = 0;
        while (next < common) {
            int changed = next + in.gap(common - next);
            if (changed < common) {
                try {
                    elements.set(changed, readChange(in, list.element(), elements.get(changed)));
                } catch (CodecFault fault) {
                    throw fault.prependIndex(changed);
                }
            }
            next = changed + 1;
        }
        WireValues.readElements(in, list, elements, length);
    }
}

package dev.earshot.message.internal.wire;

import dev.earshot.common.internal.MapValue;
import dev.earshot.message.MapType;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The change of a map, as edits along the base's entries. An entry that stays costs nothing, wherever others come or go.
 *
 * <pre>
 * change of map  | gap | edit | gap | edit | ... until the base is used up | gap: a count | that many entries, to append |
 * edit           | 0: 2 bits | change of the next entry's value |
 *                | 1: 2 bits |                                      drops the next entry
 *                | 2: 2 bits | key | value |                        inserts an entry before it
 * </pre>
 */
final class MapDeltas {
    private static final int CHANGE = 0;
    private static final int DROP = 1;
    private static final int INSERT = 2;
    private static final int EDIT_BITS = 2;

    private MapDeltas() {}

    static void write(WireWriter out, MapType map, MapValue base, MapValue next) {
        List<Map.Entry<Object, @Nullable Object>> after = List.copyOf(next.entrySet());
        Set<Object> left = new HashSet<>(base.keySet());
        int done = 0;
        int gap = 0;
        for (Map.Entry<Object, @Nullable Object> old : base.entrySet()) {
            while (done < after.size() && !left.contains(after.get(done).getKey())) {
                writeEdit(out, gap, INSERT);
                gap = 0;
                WireValues.writeEntry(out, map, after.get(done++));
            }
            left.remove(old.getKey());
            if (done == after.size() || !old.getKey().equals(after.get(done).getKey())) {
                writeEdit(out, gap, DROP);
                gap = 0;
                continue;
            }
            Object value = after.get(done++).getValue();
            if (PlainValues.same(old.getValue(), value)) {
                gap++;
            } else {
                writeEdit(out, gap, CHANGE);
                gap = 0;
                WireDeltas.writeChange(out, map.value(), old.getValue(), value);
            }
        }
        if (gap > 0) {
            out.gap(gap);
        }
        out.gap(after.size() - done);
        after.subList(done, after.size()).forEach(entry -> WireValues.writeEntry(out, map, entry));
    }

    private static void writeEdit(WireWriter out, int gap, int edit) {
        out.gap(gap);
        out.bits(edit, EDIT_BITS);
    }

    /** Takes ownership of {@code base}. */
    static MapValue read(WireReader in, MapType map, MapValue base) {
        List<Map.Entry<Object, @Nullable Object>> before = List.copyOf(base.entrySet());
        var next = new MapValue();
        int done = 0;
        while (done < before.size()) {
            for (int gap = in.gap(before.size() - done); gap > 0; gap--) {
                keep(in, map, next, before.get(done++), false);
            }
            if (done < before.size()) {
                switch ((int) in.index(EDIT_BITS, INSERT)) {
                    case CHANGE -> keep(in, map, next, before.get(done++), true);
                    case DROP -> done++;
                    default -> WireValues.readEntry(in, map, next);
                }
            }
        }
        for (int added = in.gap(map.max()); added > 0; added--) {
            WireValues.readEntry(in, map, next);
        }
        if (next.size() > map.max()) {
            throw in.faultAtLastRead("a Map of " + next.size(), map.allowed());
        }
        return next;
    }

    private static void keep(
            WireReader in, MapType map, MapValue next, Map.Entry<Object, @Nullable Object> old, boolean changed) {
        try {
            WireValues.requireNewKey(in, next, old.getKey());
            next.put(old.getKey(), changed ? WireDeltas.readChange(in, map.value(), old.getValue()) : old.getValue());
        } catch (CodecFault fault) {
            throw fault.prependIndex(next.size());
        }
    }
}

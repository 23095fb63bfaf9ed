package dev.earshot.message.internal.binding;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.countedLoop;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.earshot.message.LeafType;
import dev.earshot.message.MapType;
import dev.earshot.message.internal.CodecFault;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.wire.WireReader;
import dev.earshot.message.internal.wire.WireWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link Map}, which is decoded unmodifiable and in the order that it was written in. */
record MapBinding(MapType type, Binding key, Binding value) implements Binding {
    /** A claimed size is not checked against the bytes, so no more room than this is made ahead. */
    private static final int MAX_FIRST_CAPACITY = 256;

    @Override
    public Class<?> javaClass() {
        return Map.class;
    }

    /** Writes a copy of the keys and values, so the count is right even for a map that another thread changes. */
    @Override
    public MethodHandle writer() {
        MethodHandle writeKey = key.type() == LeafType.STRING
                ? filterArguments(key.writer(), 1, Handles.find(PlainValues.class, "wellFormedKey"))
                : key.writer();
        MethodHandle body = foldArguments(fromEntry(value.writer(), "valueAt"), fromEntry(writeKey, "keyAt"));
        MethodHandle loop = countedLoop(Handles.bound(MapBinding.class, "writeSize", type.max()), null, body);
        return filterArguments(loop, 1, Handles.find(MapBinding.class, "entriesOf"));
    }

    /** {@code (index, WireWriter, entries) void} */
    private static MethodHandle fromEntry(MethodHandle writer, String part) {
        MethodHandle write = collectArguments(
                writer.asType(Handles.writerType(Object.class)), 1, Handles.find(MapBinding.class, part));
        return permuteArguments(write, methodType(void.class, int.class, WireWriter.class, Object[].class), 1, 2, 0);
    }

    @Override
    public MethodHandle reader() {
        var readObject = methodType(Object.class, WireReader.class);
        MethodHandle put = dropArguments(Handles.find(MapBinding.class, "put"), 3, WireReader.class);
        put = foldArguments(put, 2, value.reader().asType(readObject));
        put = foldArguments(put, 1, key.reader().asType(readObject));
        MethodHandle body = dropArguments(put, 1, int.class, int.class); // (map, index, size, in) map
        MethodHandle loop =
                countedLoop(MethodHandles.identity(int.class), Handles.find(MapBinding.class, "withRoomFor"), body);
        MethodHandle size = MethodHandles.insertArguments(Handles.find(WireReader.class, "mapSize"), 1, type.max());
        return filterReturnValue(foldArguments(loop, size), Handles.find(MapBinding.class, "unmodifiable"));
    }

    @Override
    public Object fromPlain(@Nullable Object plain) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        PlainValues.entries(plain).forEach((plainKey, plainValue) -> {
            try {
                map.put(key.fromPlain(plainKey), value.fromPlain(plainValue));
            } catch (CodecFault fault) {
                throw fault.prependKey(plainKey);
            }
        });
        return unmodifiable(map);
    }

    static Object[] entriesOf(Map<?, ?> map) {
        return PlainValues.entriesInOrder(map);
    }

    static int writeSize(int max, WireWriter out, Object[] entries) {
        return ListBinding.writeLength(max, out, entries.length);
    }

    static Object keyAt(Object[] entries, int index) {
        return ((Map.Entry<?, ?>) entries[index]).getKey();
    }

    static Object valueAt(Object[] entries, int index) {
        return ((Map.Entry<?, ?>) entries[index]).getValue();
    }

    static Map<Object, Object> withRoomFor(int size) {
        return new LinkedHashMap<>(Math.min(size, MAX_FIRST_CAPACITY) * 4 / 3 + 1);
    }

    static Map<Object, Object> put(Map<Object, Object> map, Object key, Object value) {
        int size = map.size();
        map.put(key, value);
        if (map.size() == size) {
            throw CodecFault.misfit("a repeated key", "each key once");
        }
        return map;
    }

    static Map<?, ?> unmodifiable(Map<?, ?> map) {
        return Collections.unmodifiableMap(map);
    }
}

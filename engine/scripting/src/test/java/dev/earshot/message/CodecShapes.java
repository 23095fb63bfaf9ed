package dev.earshot.message;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Short ways to write types and values. The tests of earshot-core have their own, as modules share no test code. */
final class CodecShapes {
    private CodecShapes() {}

    /** Takes names and types in turn. */
    static CompositeType fields(Object... pairs) {
        var builder = Type.composite();
        for (int i = 0; i < pairs.length; i += 2) {
            builder.field((String) pairs[i], (Type) pairs[i + 1]);
        }
        return builder.build();
    }

    /** Takes names and values in turn. */
    static Map<String, Object> values(Object... pairs) {
        var values = new HashMap<String, Object>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put((String) pairs[i], pairs[i + 1]);
        }
        return values;
    }

    /** Takes keys and values in turn. */
    static Map<Object, Object> entries(Object... pairs) {
        var entries = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            entries.put(pairs[i], pairs[i + 1]);
        }
        return entries;
    }

    static byte[] bytes(int... values) {
        var bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }
}

package dev.earshot.script.host;

import dev.earshot.script.Realm;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Converts what a script gives to an exposed class. Unlike a payload, a collection made here can be changed, since the
 * class may keep it as its own.
 */
final class LiveInput {
    private LiveInput() {}

    static @Nullable Object toJava(Realm realm, Value value, Type type, String path) {
        Class<?> raw = rawOf(type);
        boolean map = Map.class.isAssignableFrom(raw);
        if (value.isNull() || !(map || Collection.class.isAssignableFrom(raw))) {
            return realm.toJava.nullable(value, type, path);
        }
        Object own = realm.live.unwrap(value, raw);
        if (own instanceof Map<?, ?> entries
                ? allFit(entries.keySet(), type, 0) && allFit(entries.values(), type, 1)
                : own instanceof Collection<?> all && allFit(all, type, 0)) {
            return own;
        }
        Value items = realm.live.call(map ? "entriesOf" : "itemsOf", value);
        Object made = items.isNull()
                ? null
                : map ? newMap(realm, items, type, path) : newCollection(realm, items, type, path);
        if (!raw.isInstance(made)) {
            String allowed = made != null
                    ? "a " + raw.getSimpleName() + " from Java"
                    : map ? "a Map or an object" : "an array or a Set";
            throw new IllegalArgumentException(
                    path + " is " + realm.call("brief", value).asString() + "; allowed: " + allowed);
        }
        return made;
    }

    private static Object newCollection(Realm realm, Value items, Type type, String path) {
        Collection<@Nullable Object> made =
                rawOf(type).isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedHashSet<>();
        for (long i = 0; i < items.getArraySize(); i++) {
            made.add(toJava(realm, items.getArrayElement(i), argument(type, 0), path + "[" + i + "]"));
        }
        return made;
    }

    private static Object newMap(Realm realm, Value entries, Type type, String path) {
        var made = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        for (long i = 0; i < entries.getArraySize(); i++) {
            Value entry = entries.getArrayElement(i);
            Object key = toJava(realm, entry.getArrayElement(0), argument(type, 0), "a key of " + path);
            made.put(key, toJava(realm, entry.getArrayElement(1), argument(type, 1), path + "[" + key + "]"));
        }
        return made;
    }

    private static boolean allFit(Collection<?> items, Type type, int position) {
        Class<?> wanted = rawOf(argument(type, position));
        return items.stream().allMatch(item -> item == null || wanted.isInstance(item));
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length
                ? generic.getActualTypeArguments()[index]
                : Object.class;
    }

    private static Class<?> rawOf(Type type) {
        return (type instanceof ParameterizedType generic ? generic.getRawType() : type) instanceof Class<?> raw
                ? raw
                : Object.class;
    }
}

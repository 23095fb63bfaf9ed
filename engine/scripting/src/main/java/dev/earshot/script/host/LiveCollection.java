package dev.earshot.script.host;

import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.script.Realm;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port behind a view of one Java array, collection, map or iterable. */
@SuppressWarnings("unchecked") // what scripts put in is converted to the declared type
public final class LiveCollection {
    /** Items are copied out before a loop, which must not fill the heap if they never end. */
    private static final int MAX_ITEMS = 10_000_000;

    private final Realm realm;
    private final Object target;
    private final String name;

    /** Of its items, or of a map's keys and values; empty if the declaration does not say. */
    private List<Type> types = List.of();

    /** Whether it is an array, and so keeps its length. */
    private final boolean fixed;

    LiveCollection(Realm realm, Object target) {
        this.realm = realm;
        Class<?> component = target.getClass().getComponentType();
        this.target = component == null ? target : asList(target);
        name = DisplayNames.ofClass(target);
        fixed = component != null;
        if (component != null) {
            types = List.of(component == byte.class ? int.class : component);
        }
    }

    /** Takes the types of the items from the first declaration that gives them. */
    void declaredAs(Type declared) {
        if (types.isEmpty()
                && declared instanceof ParameterizedType generic
                && ((Class<?>) generic.getRawType()).getName().startsWith("java.")) {
            types = List.of(generic.getActualTypeArguments());
        }
    }

    /** The function of {@code live.js} that makes its view, or null if it needs none. */
    static @Nullable String kindOf(Object value) {
        if (value instanceof List<?> || value.getClass().isArray()) {
            return "viewList";
        } else if (value instanceof Map<?, ?>) {
            return "viewMap";
        } else if (value instanceof Collection<?>) {
            return "viewCollection";
        }
        return value instanceof Iterable<?> && !(value instanceof Path || value instanceof Record)
                ? "viewIterable"
                : null;
    }

    private static List<@Nullable Object> asList(Object array) {
        return new AbstractList<>() {
            @Override
            public @Nullable Object get(int index) {
                return array instanceof byte[] bytes
                        ? (Object) Byte.toUnsignedInt(bytes[index])
                        : Array.get(array, index);
            }

            @Override
            public @Nullable Object set(int index, @Nullable Object item) {
                Object old = get(index);
                if (array instanceof byte[] bytes && item instanceof Integer number) {
                    if (number < 0 || number > 255) {
                        throw new IllegalArgumentException("a byte is " + number + "; allowed: 0 to 255");
                    }
                    bytes[index] = number.byteValue();
                } else {
                    Array.set(array, index, item);
                }
                return old;
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }

    private List<@Nullable Object> list() {
        return (List<@Nullable Object>) target;
    }

    private Map<@Nullable Object, @Nullable Object> map() {
        return (Map<@Nullable Object, @Nullable Object>) target;
    }

    /** Of a map, its keys. */
    private Collection<@Nullable Object> collection() {
        return target instanceof Map<?, ?> ? map().keySet() : (Collection<@Nullable Object>) target;
    }

    @Export
    public String name() {
        return name;
    }

    @Export
    public boolean fixed() {
        return fixed;
    }

    @Export
    public int size() {
        return run(() -> collection().size());
    }

    /** A copy, so that a loop may change what it runs over. Of a map, its keys. */
    @Export
    public Value items() {
        return run(() -> toScript(target instanceof Map<?, ?> ? collection() : (Iterable<?>) target, 0));
    }

    @Export
    public Value values() {
        return run(() -> toScript(map().values(), 1));
    }

    private Value toScript(Iterable<?> items, int position) {
        @Nullable
        Object[] all = StreamSupport.stream(items.spliterator(), false)
                .limit(MAX_ITEMS + 1)
                .toArray();
        if (all.length > MAX_ITEMS) {
            throw new IllegalStateException("it has over " + MAX_ITEMS + " items");
        }
        for (int i = 0; i < all.length; i++) {
            all[i] = realm.live.toScript(all[i], typeAt(position));
        }
        return realm.toScript.arrayOfConverted(all);
    }

    @Export
    public @Nullable Object at(int index) {
        return run(() -> realm.live.toScript(list().get(index), typeAt(0)));
    }

    /** As in a script's array, an index past the end makes the list longer. */
    @Export
    public void put(int index, Value item) {
        Object converted = toJava(item, 0);
        change(() -> {
            while (list().size() < index) {
                list().add(null);
            }
            if (list().size() == index) {
                list().add(converted);
            } else {
                list().set(index, converted);
            }
        });
    }

    @Export
    public void keepFirst(int count) {
        change(() -> list().subList(count, list().size()).clear());
    }

    @Export
    public void add(Value item) {
        Object converted = toJava(item, 0);
        change(() -> collection().add(converted));
    }

    @Export
    public boolean has(Value item) {
        return fits(item) && run(() -> collection().contains(lookedFor(item)));
    }

    @Export
    public boolean delete(Value item) {
        return fits(item) && run(() -> collection().remove(lookedFor(item)));
    }

    @Export
    public void clear() {
        change(() -> collection().clear());
    }

    /** For a key that it {@link #has}. */
    @Export
    public @Nullable Object get(Value key) {
        return run(() -> realm.live.toScript(map().get(lookedFor(key)), typeAt(1)));
    }

    @Export
    public void set(Value key, Value value) {
        Object convertedKey = toJava(key, 0);
        Object convertedValue = toJava(value, 1);
        change(() -> map().put(convertedKey, convertedValue));
    }

    private Type typeAt(int position) {
        return position < types.size() ? types.get(position) : Object.class;
    }

    private @Nullable Object lookedFor(Value item) {
        return LiveInput.toJava(realm, item, typeAt(0), name);
    }

    private boolean fits(Value item) {
        try {
            return lookedFor(item) != null;
        } catch (IllegalArgumentException misfit) {
            return false;
        }
    }

    /** Java would fail later, and far away, on an item of the wrong type. */
    private @Nullable Object toJava(Value item, int position) {
        return realm.forScript(() -> {
            if (position >= types.size()) {
                throw new IllegalArgumentException(
                        "nothing can be put into this " + name + ", since Java does not declare the type of its items");
            }
            return LiveInput.toJava(realm, item, types.get(position), "an item for this " + name);
        });
    }

    private void change(Runnable work) {
        boolean unused = run(() -> {
            work.run();
            return true;
        });
    }

    private <T extends @Nullable Object> T run(Supplier<T> work) {
        try {
            return work.get();
        } catch (PolyglotException fromScripts) {
            throw fromScripts;
        } catch (UnsupportedOperationException fixed) {
            throw realm.call("makeError", "TypeError", "Java does not allow this change to its " + name)
                    .throwException();
        } catch (RuntimeException thrown) {
            throw HostObjects.scriptErrorFor(realm, "Java's " + name, thrown);
        }
    }
}

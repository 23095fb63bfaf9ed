package dev.earshot.script.values;

import dev.earshot.bus.Signal;
import dev.earshot.common.internal.RecordShape;
import dev.earshot.common.internal.Text;
import dev.earshot.message.Message;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.message.internal.RecordAdapter;
import dev.earshot.message.internal.ValueText;
import dev.earshot.message.internal.Variants;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.script.Realm;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Array;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntFunction;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Converts a script's values to the Java types that are asked for. Nothing is rounded, wrapped or defaulted: a value
 * that does not fit is an {@link IllegalArgumentException} with its path. A null {@code Value} is a missing one.
 */
public final class ToJava {
    private final Realm realm;

    public ToJava(Realm realm) {
        this.realm = realm;
    }

    /** Arguments beyond those that the signal's type takes are left out, as a script's function would leave them. */
    public @Nullable Object payload(Value arguments, Signal<?> signal) {
        Class<?> type = signal.type();
        long count = arguments.getArraySize();
        Object primitive =
                count == 1 && Primitives.isLeaf(type) ? Primitives.convert(arguments.getArrayElement(0), type) : null;
        if (primitive != null) {
            return primitive;
        }
        String name = Text.quote(signal.name());
        IntFunction<@Nullable Value> argument = i -> i < count ? arguments.getArrayElement(i) : null;
        if (type == Message.class) {
            return MessagesToJava.payload(realm, signal, argument);
        }
        int most = type.isRecord() ? RecordShape.of(type).components().size() : type == Void.class ? 0 : 1;
        if (count > most && realm.channels.named(signal.name()).checksPayloadOnly()) {
            throw DeclaredArgs.tooMany(signal.name(), count, String.valueOf(most));
        }
        if (type == Void.class) {
            return null;
        }
        Object declared = MessagesToJava.declaredPayload(realm, signal, argument);
        if (declared != null) {
            return declared;
        }
        return type.isRecord()
                ? record(type, type, argument, "in " + name + ", ", 0)
                : required(argument.apply(0), type, "the argument of " + name);
    }

    public @Nullable Object required(@Nullable Value value, Class<?> type, String path) {
        if (value == null || value.isNull()) {
            throw misfit(value, path, Primitives.allowed(boxed(type)));
        }
        return convert(value, type, path, 0);
    }

    /** A component or parameter, which may be absent if it is annotated {@code Nullable}. */
    public @Nullable Object slot(@Nullable Value value, Type type, AnnotatedType annotated, String path, int depth) {
        boolean absent = value == null || value.isNull();
        return absent && annotated.isAnnotationPresent(Nullable.class) ? null : convert(value, type, path, depth);
    }

    /** For a place that, as is usual in Java, takes null unless it is a primitive. */
    public @Nullable Object nullable(Value value, Type type, String path) {
        Class<?> raw = GenericTypes.rawClass(type);
        return value.isNull() && !raw.isPrimitive() && raw != Optional.class ? null : convert(value, type, path, 0);
    }

    private @Nullable Object convert(@Nullable Value value, Type type, String path, int depth) {
        Class<?> raw = boxed(GenericTypes.rawClass(type));
        if (value == null || value.isNull()) {
            if (raw != Optional.class && raw != Object.class) {
                throw misfit(value, path, Primitives.allowed(raw));
            }
            return raw == Optional.class ? Optional.empty() : null;
        }
        if (depth > ToScript.MAX_DEPTH) {
            throw misfit(value, path, "at most " + ToScript.MAX_DEPTH + " levels of nesting");
        }
        Object converted = Primitives.isLeaf(raw) && !(type instanceof GenericTypes.Adapted)
                ? Primitives.convert(value, raw)
                : composite(value, type, raw, path, depth + 1);
        if (converted == null) {
            throw misfit(value, path, Primitives.allowed(raw));
        }
        return converted;
    }

    /** Null if it does not fit. */
    private @Nullable Object composite(Value value, Type type, Class<?> raw, String path, int depth) {
        if (raw == Optional.class) {
            return Optional.ofNullable(convert(value, GenericTypes.argument(type, 0), path, depth));
        }
        Object live = realm.live.unwrap(value, raw);
        if (live != null) {
            return live;
        }
        if (type instanceof GenericTypes.Adapted adapted && !isOpaque(value)) {
            RecordAdapter adapter = adapted.adapter();
            return adapter.fromRecord(Objects.requireNonNull(convert(value, adapter.record(), path, depth)));
        }
        if (raw.isArray() || raw == List.class || raw == Collection.class || raw == Set.class) {
            return value.hasArrayElements() ? sequence(value, type, raw, path, depth) : null;
        }
        String kind = realm.call("kindOf", value).asString();
        if (!kind.equals("object")) {
            Object primitive = Primitives.toDefaultType(value, kind);
            return raw == UUID.class ? PlainValues.uuid(primitive) : raw.isInstance(primitive) ? primitive : null;
        }
        if (raw == Map.class) {
            return map(value, type, path, depth);
        }
        if ((raw.isRecord() || !Variants.recordsByKind(raw).isEmpty()) && !isOpaque(value)) {
            Class<?> record = raw.isRecord() ? raw : variant(value, raw, path);
            List<RecordComponent> components = RecordShape.of(record).components();
            return record(record, type, i -> value.getMember(components.get(i).getName()), path + ".", depth);
        }
        Object identity = realm.identities.toJava(value);
        if (raw.isInstance(identity)) {
            return identity;
        }
        return identity instanceof ScriptHandle handle ? realm.callbacks.implement(handle, raw, type) : null;
    }

    private boolean isOpaque(Value value) {
        return realm.call("isOpaqueHandle", value).asBoolean();
    }

    /** From a script's {@code Map}, or the properties of any other object. */
    private Object map(Value value, Type type, String path, int depth) {
        var map = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        Type values = GenericTypes.argument(type, 1);
        if (value.hasHashEntries()) {
            MessagesToJava.forEachEntry(value, (given, entry) -> {
                Object key = convert(given, GenericTypes.argument(type, 0), "a key of " + path, depth);
                map.put(key, convert(entry, values, path + "[" + ValueText.found(key) + "]", depth));
            });
        } else {
            value.getMemberKeys()
                    .forEach(key -> map.put(key, convert(value.getMember(key), values, path + "." + key, depth)));
        }
        return Collections.unmodifiableMap(map);
    }

    private Class<?> variant(Value value, Class<?> sealed, String path) {
        Value kind = value.getMember(UnionType.KIND);
        Class<?> record = kind != null && kind.isString() ? Variants.named(sealed, kind.asString()) : null;
        if (record == null) {
            throw misfit(
                    kind,
                    path + ".kind",
                    Text.quoteAll(Variants.recordsByKind(sealed).keySet()));
        }
        return record;
    }

    private Object sequence(Value value, Type type, Class<?> raw, String path, int depth) {
        if (!raw.isArray()) {
            List<@Nullable Object> items = list(value, GenericTypes.argument(type, 0), path, depth);
            return raw == Set.class ? Collections.unmodifiableSet(new LinkedHashSet<>(items)) : items;
        }
        Type element = GenericTypes.argument(type, 0);
        boolean bytes = raw == byte[].class;
        List<@Nullable Object> items = list(value, bytes ? Primitives.UnsignedByte.class : element, path, depth);
        Object array = Array.newInstance(raw.componentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    public List<@Nullable Object> list(Value array, Type element, String path, int depth) {
        var items = new ArrayList<@Nullable Object>();
        for (long i = 0, size = array.getArraySize(); i < size; i++) {
            items.add(convert(array.getArrayElement(i), element, path + "[" + i + "]", depth));
        }
        return Collections.unmodifiableList(items);
    }

    /** {@code declared} is what was asked for: the record with its type arguments, or its sealed interface. */
    private Object record(Class<?> type, Type declared, IntFunction<@Nullable Value> parts, String prefix, int depth) {
        Object message = MessagesToJava.record(realm, type, parts, prefix);
        if (message != null) {
            return message;
        }
        RecordShape shape = RecordShape.of(type);
        @Nullable Object[] values = new Object[shape.components().size()];
        for (int i = 0; i < values.length; i++) {
            RecordComponent component = shape.components().get(i);
            String path = prefix + component.getName();
            Value part = parts.apply(i);
            Type wanted = GenericTypes.of(component, declared);
            // A component whose type is a variable may be absent, whatever that stands for.
            boolean absent = (part == null || part.isNull()) && GenericTypes.rawClass(wanted) != Optional.class;
            values[i] =
                    slot(part, absent ? component.getGenericType() : wanted, component.getAnnotatedType(), path, depth);
        }
        try {
            return shape.newInstance(values);
        } catch (PolyglotException e) {
            throw e;
        } catch (RuntimeException refused) {
            throw new IllegalArgumentException(type.getSimpleName() + " refused its values: " + refused, refused);
        }
    }

    private IllegalArgumentException misfit(@Nullable Value value, String path, String allowed) {
        String found = value == null ? "missing" : realm.call("brief", value).asString();
        return new IllegalArgumentException(path + " is " + found + "; allowed: " + allowed);
    }

    private static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    /** The first {@code size} bytes of an {@code ArrayBuffer}. */
    public static byte[] bytesOf(Value buffer, int size) {
        byte[] bytes = new byte[size];
        buffer.readBuffer(0, bytes, 0, size);
        return bytes;
    }
}

package dev.earshot.script.values;

import dev.earshot.bus.Signal;
import dev.earshot.common.internal.Text;
import dev.earshot.message.CompositeType;
import dev.earshot.message.CompositeType.Field;
import dev.earshot.message.CustomType;
import dev.earshot.message.LeafType;
import dev.earshot.message.ListType;
import dev.earshot.message.MapType;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.MisfitException;
import dev.earshot.message.OptionalType;
import dev.earshot.message.Type;
import dev.earshot.message.UnionType;
import dev.earshot.message.internal.PlainValues;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.script.Realm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Makes dynamic messages, and records that declare widths or ranges, from scripts' values. The type validates them. */
final class MessagesToJava {
    private MessagesToJava() {}

    /** The payload of a signal of dynamic messages. */
    static Message payload(Realm realm, Signal<?> signal, IntFunction<@Nullable Value> arguments) {
        if (!(realm.channels.named(signal.name()).argumentCheck() instanceof DeclaredArgs declared)) {
            throw new IllegalArgumentException(Text.quote(signal.name())
                    + " has no args, so its type is unknown; allowed: declared args, for a signal of dynamic messages");
        }
        return declared.toMessage(plain(realm, declared.fields(), arguments));
    }

    /**
     * The payload of a signal whose args Java declared with the signal's own class. Null if there are none, or they are
     * basic, as the class alone then says all that they do.
     */
    static @Nullable Object declaredPayload(Realm realm, Signal<?> signal, IntFunction<@Nullable Value> arguments) {
        if (realm.channels.named(signal.name()).argumentCheck() instanceof DeclaredArgs args
                && !args.declared().isBasic()
                && args.declared().valueClass() == signal.type()) {
            return args.declared().fromPlain(args.toMessage(plain(realm, args.fields(), arguments)));
        }
        return null;
    }

    /** Makes a record from its components; null unless it is an annotated one. */
    static @Nullable Object record(
            Realm realm, Class<?> recordClass, IntFunction<@Nullable Value> parts, String prefix) {
        MessageType<?> type = MessageValues.messageTypeOf(recordClass);
        if (type == null) {
            return null;
        }
        try {
            return type.fromPlain(byName(realm, (CompositeType) type.type(), parts));
        } catch (MisfitException e) {
            throw new IllegalArgumentException(
                    prefix + (e.path().isEmpty() ? type.name() : e.path()) + " " + e.problem(), e);
        }
    }

    private static Map<String, @Nullable Object> byName(
            Realm realm, CompositeType type, IntFunction<@Nullable Value> parts) {
        List<@Nullable Object> values = plain(realm, type.fields(), parts);
        var named = new HashMap<String, @Nullable Object>();
        for (int i = 0; i < values.size(); i++) {
            named.put(type.fields().get(i).name(), values.get(i));
        }
        return named;
    }

    private static List<@Nullable Object> plain(Realm realm, List<Field> fields, IntFunction<@Nullable Value> parts) {
        var values = new ArrayList<@Nullable Object>();
        for (Field field : fields) {
            values.add(plain(realm, field.type(), parts.apply(values.size())));
        }
        return values;
    }

    /** Copies only what the type asks for, and leaves validation to the type. */
    private static @Nullable Object plain(Realm realm, Type type, @Nullable Value value) {
        if (value == null || value.isNull()) {
            return null;
        } else if (type instanceof OptionalType optional) {
            return plain(realm, optional.value(), value);
        }
        String kind = realm.call("kindOf", value).asString();
        if (!kind.equals("object")) {
            return Primitives.toDefaultType(value, kind);
        } else if (type instanceof MapType map) {
            return value.hasHashEntries() ? entries(realm, map, value) : new Object();
        } else if (type instanceof UnionType union) {
            return variant(realm, union, value);
        } else if (!value.hasArrayElements()) {
            return type instanceof CompositeType composite
                    ? byName(
                            realm,
                            composite,
                            i -> realm.call(
                                    "fieldOf", value, composite.fields().get(i).name()))
                    : type instanceof CustomType ? realm.identities.toJava(value) : Map.of();
        } else if (type == LeafType.BYTES) {
            return realm.toJava.required(value, byte[].class, "bytes");
        }
        int size = (int) Math.min(Integer.MAX_VALUE, value.getArraySize());
        if (!(type instanceof ListType list) || size > list.max()) {
            return Collections.nCopies(size, 0);
        }
        var elements = new ArrayList<@Nullable Object>();
        for (int i = 0; i < size; i++) {
            elements.add(plain(realm, list.element(), value.getArrayElement(i)));
        }
        return elements;
    }

    private static Object entries(Realm realm, MapType map, Value value) {
        var entries = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        forEachEntry(
                value, (key, entry) -> entries.put(plain(realm, map.key(), key), plain(realm, map.value(), entry)));
        return entries;
    }

    /** Goes through a script's {@code Map}, in its order. */
    static void forEachEntry(Value map, BiConsumer<Value, Value> action) {
        for (Value entries = map.getHashEntriesIterator(); entries.hasIteratorNextElement(); ) {
            Value entry = entries.getIteratorNextElement();
            action.accept(entry.getArrayElement(0), entry.getArrayElement(1));
        }
    }

    private static Object variant(Realm realm, UnionType union, Value value) {
        Object kind = plain(realm, union.kinds(), value.getMember(UnionType.KIND));
        return kind instanceof String name && union.kinds().indexOf(name) >= 0
                ? PlainValues.withKind(name, plain(realm, union.variant(name), value))
                : Collections.singletonMap(UnionType.KIND, kind);
    }
}

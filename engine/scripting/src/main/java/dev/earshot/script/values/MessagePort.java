package dev.earshot.script.values;

import dev.earshot.bus.internal.Channel;
import dev.earshot.common.internal.Text;
import dev.earshot.entity.ComponentType;
import dev.earshot.message.CompositeType;
import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.message.Type;
import dev.earshot.protocol.internal.DeclaredArgs;
import dev.earshot.script.Realm;
import java.util.stream.LongStream;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port of message types: it validates the scripts' definitions, and describes them to the JavaScript codec. */
public final class MessagePort {
    private final Realm realm;

    public MessagePort(Realm realm) {
        this.realm = realm;
    }

    /** {@code where} begins the error for an unknown name. */
    @Export
    public Type named(String where, String name) {
        return realm.forScript(() -> {
            try {
                return name.equals("object") ? ComponentType.OBJECT : Type.named(name);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(Text.oneLine(where) + " has an " + e.getMessage(), e);
            }
        });
    }

    @Export
    public Type range(double min, double max, double step) {
        return realm.forScript(() -> Type.range(min, max, step));
    }

    @Export
    public Type oneOf(Value names, boolean growing) {
        String[] all = LongStream.range(0, names.getArraySize())
                .mapToObj(i -> names.getArrayElement(i).asString())
                .toArray(String[]::new);
        return realm.forScript(() -> growing ? Type.growingOneOf(all) : Type.oneOf(all));
    }

    @Export
    public Type list(Type element, Value max) {
        return max.isNull() ? Type.list(element) : Type.list(element, max.asInt());
    }

    @Export
    public Type mapOf(Type key, Type value, Value max) {
        return realm.forScript(() -> max.isNull() ? Type.mapOf(key, value) : Type.mapOf(key, value, max.asInt()));
    }

    @Export
    public Type union(CompositeType variants) {
        return realm.forScript(() -> Type.union(variants));
    }

    @Export
    public void checkReads(String name, Type type, Type earlier) {
        realm.forScript(() -> messageType(realm, name, type).checkReads(earlier));
    }

    @Export
    public Type optional(Type value) {
        return Type.optional(value);
    }

    @Export
    public Type composite(Value names, Value types) {
        return realm.forScript(() -> {
            CompositeType.Builder fields = Type.composite();
            for (long i = 0; i < names.getArraySize(); i++) {
                fields.field(
                        names.getArrayElement(i).asString(),
                        types.getArrayElement(i).asHostObject());
            }
            return fields.build();
        });
    }

    @Export
    public String show(Type type) {
        return type.toString();
    }

    @Export
    public String describe(String name, Type type) {
        return realm.forScript(() -> messageType(realm, name, type).describe());
    }

    /** Describes a signal's declared arguments, if it has any, whichever side declared them. */
    @Export
    public @Nullable String describeArgs(Channel channel) {
        return channel.argumentCheck() instanceof DeclaredArgs args
                ? args.arguments().describe()
                : null;
    }

    public static MessageType<Message> messageType(Realm realm, String name, Type type) {
        return MessageType.named(name).limits(realm.limits).build(type);
    }
}

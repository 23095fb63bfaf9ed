package dev.earshot.script.values;

import dev.earshot.bus.spi.ObjectView;
import dev.earshot.game.ScriptObject;
import dev.earshot.script.Realm;
import java.util.Objects;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The identity of an object that a script made. */
public final class ScriptHandle extends Identity implements ScriptObject, ObjectView {
    final Realm realm;

    ScriptHandle(Realm realm, Value value) {
        super(value);
        this.realm = realm;
    }

    @Override
    protected Object inJava() {
        return this;
    }

    @Override
    public <T> T get(String property, Class<T> type) {
        return read(() -> value.getMember(property), type, property);
    }

    @Override
    public <T> T as(Class<T> type) {
        return read(() -> value, type, type.isRecord() ? type.getSimpleName() : "the object");
    }

    @Override
    @SuppressWarnings("unchecked") // Class.cast would refuse a primitive type
    public <T> @Nullable T call(String method, Class<T> result, @Nullable Object... arguments) {
        return (T) realm.callbacks.call(this, Objects.requireNonNull(method, "method"), result, arguments);
    }

    @SuppressWarnings("unchecked") // Class.cast would refuse a primitive type
    private <T> T read(Supplier<@Nullable Value> source, Class<T> type, String path) {
        realm.turns.thread().check();
        return (T) Objects.requireNonNull(realm.enter(() -> realm.toJava.required(source.get(), type, path)));
    }

    @Override
    public String kind() {
        return describe("describeKind");
    }

    @Override
    public String name() {
        return describe("describeName");
    }

    @Override
    public String fields() {
        return describe("describeFields");
    }

    @Override
    public String toString() {
        return describe("label");
    }

    private String describe(String function) {
        boolean readable = !realm.closed() && realm.turns.thread().isOwner();
        return readable ? realm.call(function, value).asString() : "a script's object";
    }
}

package dev.earshot.script.sends;

import dev.earshot.bus.SenderKind;
import dev.earshot.bus.spi.ObjectView;
import dev.earshot.script.Realm;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** What a script's {@code anyOf} gave. {@code type} is a component's name or a class's identity, and tells kinds apart. */
record ScriptKind(Realm realm, Object type, Value test) implements SenderKind {
    @Override
    public boolean includes(Object sender) {
        return realm.enter(() -> test.execute(realm.identities.toScript(sender)).asBoolean());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScriptKind kind && type.equals(kind.type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }

    @Override
    public String toString() {
        return "any " + (type instanceof ObjectView script ? script.name() : type);
    }
}

package dev.earshot.script.host;

import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.bus.internal.failure.HaltError;
import dev.earshot.script.Realm;
import dev.earshot.script.values.ToScript;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/**
 * Fills the scripts' {@code host}. Arguments and results cross as a signal's do, so no method leads to other Java code.
 */
public final class HostObjects {
    private HostObjects() {}

    /** Fills {@code host} for a new load. */
    public static void exposeAll(Realm realm) {
        realm.live.exposeClasses();
        realm.environment.exposed().forEach((name, object) -> expose(realm, name, object));
    }

    public static void expose(Realm realm, String name, Object object) {
        Object value = ToScript.isPrimitive(object)
                ? realm.toScript.value(object)
                : withMethods(realm, "host." + name, object);
        realm.call("addToHost", name, value);
    }

    /** The handle of {@code object}, with its public methods. Errors call it {@code name}. */
    public static Value withMethods(Realm realm, String name, Object object) {
        Value opaque = realm.identities.toScript(object);
        JavaMembers.of(object.getClass()).methods().forEach((method, all) -> {
            if (!realm.live.hasMember(object, method)) {
                var overloads = new Overloads(realm, name + "." + method, all, false);
                ProxyExecutable call = arguments -> realm.forScript(() -> overloads.call(object, arguments));
                realm.call("addMethod", opaque, method, call);
            }
        });
        return opaque;
    }

    /** The warning for a script that sets a property on an opaque handle, if Java has one of that name. */
    public static @Nullable String warningOnWrite(Object target, String property) {
        String type = DisplayNames.ofClass(target);
        return JavaMembers.hasProperty(target.getClass(), property)
                ? "setting " + type + "." + property + " does not reach Java; the host can allow it with exposeClass("
                        + type + ".class) and a public field, or you can call a method"
                : null;
    }

    /** Runs code of the host's on a script's behalf. */
    public static void callForScript(Realm realm, String what, Runnable code) {
        try {
            code.run();
        } catch (RuntimeException e) {
            throw scriptErrorFor(realm, what, e);
        }
    }

    /** The exception's opaque handle becomes the error's cause, so that a report can give it back to the host. */
    public static RuntimeException scriptErrorFor(Realm realm, String what, Throwable thrown) {
        if (thrown instanceof HaltError || thrown instanceof VirtualMachineError) {
            throw (Error) thrown;
        }
        if (thrown instanceof Callbacks.ScriptThrew && thrown.getCause() instanceof PolyglotException own) {
            return own;
        }
        return realm.call("makeError", "Error", what + " threw " + thrown, realm.identities.toScript(thrown))
                .throwException();
    }
}

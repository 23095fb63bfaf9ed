package dev.earshot.script.host;

import dev.earshot.bus.internal.failure.DisplayNames;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.WeakIdentityMap;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.values.ScriptHandle;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Lets Java call a script's functions and methods, by name or through an interface. */
public final class Callbacks {
    /** What a callback threw. If a script made the call that led to it, that script gets its own error back. */
    static final class ScriptThrew extends IllegalStateException {
        private static final long serialVersionUID = 1;

        ScriptThrew(String message, PolyglotException cause) {
            super(message, cause);
        }
    }

    private static final ClassValue<List<Method>> ABSTRACT_METHODS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            var names = new HashSet<String>();
            return Stream.of(type.getMethods())
                    .filter(method -> type.isInterface() && !type.isSealed())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isOfObject(method))
                    .filter(method -> names.add(method.getName()))
                    .toList();
        }
    };

    private final Realm realm;

    /** The same function gives the same Java object, so that a listener that was added can be removed. */
    private final Map<Type, WeakIdentityMap<WeakReference<Object>>> made = new HashMap<>();

    public Callbacks(Realm realm) {
        this.realm = realm;
    }

    /**
     * The script's object as an instance of the interface {@code raw}, or null if it is none: a function stands for an
     * interface with one abstract method, and an object for one whose abstract methods it all has.
     */
    public @Nullable Object implement(ScriptHandle handle, Class<?> raw, Type type) {
        List<Method> needed = abstractMethodsOf(raw);
        boolean fits = handle.value.canExecute()
                ? needed.size() == 1
                : !needed.isEmpty()
                        && needed.stream().allMatch(method -> handle.value.canInvokeMember(method.getName()));
        if (!fits) {
            return null;
        }
        var byHandle = made.computeIfAbsent(type, unused -> new WeakIdentityMap<>());
        WeakReference<Object> known = byHandle.get(handle);
        Object proxy = known == null ? null : known.get();
        if (proxy == null) {
            proxy = Proxy.newProxyInstance(
                    raw.getClassLoader(), new Class<?>[] {raw}, new Handler(this, handle, raw, type));
            byHandle.put(handle, new WeakReference<>(proxy));
        }
        return proxy;
    }

    /** The script's object behind what {@link #implement} gave; null for anything else. */
    public static @Nullable ScriptHandle handleOf(@Nullable Object object) {
        return object instanceof Proxy && Proxy.getInvocationHandler(object) instanceof Handler handler
                ? handler.handle
                : null;
    }

    /** Calls a method of the object, or with no name the object itself. It is a turn, and so has the time limit. */
    public @Nullable Object call(
            ScriptHandle handle, @Nullable String method, Type result, @Nullable Object[] arguments) {
        String what = method == null ? "a script's function" : "a script's method " + Text.quote(method);
        if (realm.closed()) {
            throw new IllegalStateException(what + " was called after its scripts were reloaded, restarted or ended;"
                    + " drop what scripts gave you when they load again");
        }
        realm.turns.thread().check();
        realm.game.host().called(HostVerb.CALL_SCRIPT, null);
        return realm.turns
                .call(() -> Optional.ofNullable(realm.enter(() -> {
                    if (method != null && !handle.value.canInvokeMember(method)) {
                        throw new IllegalArgumentException(handle + " has no method " + Text.quote(method));
                    }
                    Value returned = run(handle.value, method, arguments);
                    return result == void.class || result == Void.class
                            ? null
                            : realm.toJava.nullable(returned, result, "the result of " + what);
                })))
                .orElse(null);
    }

    private Value run(Value object, @Nullable String method, @Nullable Object[] arguments) {
        @Nullable
        Object[] values = Stream.of(arguments).map(realm.toScript::value).toArray();
        try {
            return method == null ? object.execute(values) : object.invokeMember(method, values);
        } catch (PolyglotException thrown) {
            if (realm.runner.isFatal(thrown)) {
                throw thrown;
            }
            String place = ScriptStack.of(realm.modules.scripts, thrown).location();
            throw new ScriptThrew((place == null ? "" : place + ": ") + thrown.getMessage(), thrown);
        }
    }

    /** One of each name; none unless scripts can implement the type. */
    static List<Method> abstractMethodsOf(Class<?> type) {
        return ABSTRACT_METHODS.get(type);
    }

    /** A type in a method of {@code raw}, as it is in {@code type}: for {@code Supplier<Float>}, Float and not T. */
    static Type resolve(Type inMethod, Class<?> raw, Type type) {
        int variable = List.<Type>of(raw.getTypeParameters()).indexOf(inMethod);
        return variable >= 0 && type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[variable]
                : inMethod;
    }

    private static boolean isOfObject(Method method) {
        return Stream.of(Object.class.getMethods())
                .anyMatch(own -> own.getName().equals(method.getName())
                        && List.of(own.getParameterTypes()).equals(List.of(method.getParameterTypes())));
    }

    private record Handler(Callbacks callbacks, ScriptHandle handle, Class<?> raw, Type type)
            implements InvocationHandler {
        @Override
        public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given)
                throws Throwable {
            @Nullable Object[] arguments = given == null ? new Object[0] : given;
            if (method.getDeclaringClass() == Object.class) {
                return switch (method.getName()) {
                    case "equals" -> proxy == arguments[0];
                    case "hashCode" -> System.identityHashCode(proxy);
                    default -> raw.getSimpleName() + " " + DisplayNames.of(handle);
                };
            }
            Realm realm = callbacks.realm;
            realm.turns.thread().checkUnlessClosed();
            boolean function = !realm.closed() && handle.value.canExecute();
            if (method.isDefault()
                    && !realm.closed()
                    && (function || !handle.value.canInvokeMember(method.getName()))) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            return callbacks.call(
                    handle,
                    function || realm.closed() ? null : method.getName(),
                    resolve(method.getGenericReturnType(), raw, type),
                    arguments);
        }
    }
}

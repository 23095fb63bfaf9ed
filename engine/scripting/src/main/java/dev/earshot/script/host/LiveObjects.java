package dev.earshot.script.host;

import dev.earshot.common.internal.WeakIdentityMap;
import dev.earshot.script.Realm;
import dev.earshot.script.globals.GlobalsPort;
import dev.earshot.script.values.Identities;
import dev.earshot.script.values.Identity;
import java.lang.ref.WeakReference;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** Makes what scripts see of the instances of exposed classes, and of the collections in them, with {@code live.js}. */
public final class LiveObjects {
    private record View(WeakReference<Identity> identity, WeakReference<LiveCollection> port) {}

    private final Realm realm;
    private final ExposedClasses classes;
    private final Map<Class<?>, Optional<LiveClass>> byClass = new HashMap<>();

    /** A view keeps its collection alive, so it is held weakly here. */
    private final WeakIdentityMap<View> views = new WeakIdentityMap<>();

    private @Nullable Value scripts;

    public LiveObjects(Realm realm, ExposedClasses classes) {
        this.realm = realm;
        this.classes = classes;
    }

    /** Gives {@code host} each class, for {@code instanceof} and {@code new}. A game with none never loads live.js. */
    void exposeClasses() {
        if (classes.isEmpty()) {
            return;
        }
        scripts = new GlobalsPort(realm).load("values/live.js").invokeMember("create", realm.function("hostTools"));
        for (Class<?> type : classes.all()) {
            String name = type.getSimpleName();
            List<Overloads.Overload> allowed = classes.allowedConstructorsOf(type);
            var constructors = new Overloads(realm, "new host." + name, allowed, true);
            ProxyExecutable construct = arguments -> realm.forScript(() -> constructors.call(null, arguments));
            realm.call("addToHost", name, call("defineHostClass", name, allowed.isEmpty() ? null : construct));
        }
    }

    Value call(String function, @Nullable Object... arguments) {
        return realm.enter(() -> Objects.requireNonNull(scripts).invokeMember(function, arguments));
    }

    public boolean isExposed(Object object) {
        return !classes.isEmpty() && classOf(object).isPresent();
    }

    boolean hasMember(Object object, String name) {
        return isExposed(object) && classOf(object).orElseThrow().hasMember(name);
    }

    private Optional<LiveClass> classOf(Object object) {
        return byClass.computeIfAbsent(
                object.getClass(),
                type -> Optional.of(classes.typesOf(type))
                        .filter(exposed -> !exposed.isEmpty())
                        .map(exposed -> new LiveClass(realm, exposed, object)));
    }

    /** A new object for scripts; {@code object} must be {@linkplain #isExposed exposed}. */
    public Value wrap(Object object) {
        return classOf(object).orElseThrow().wrap(object);
    }

    /** For what an exposed class holds or returns, and so for a collection a view that changes with it. */
    @Nullable
    Object toScript(@Nullable Object value, Type declared) {
        String kind = value == null || isExposed(value) ? null : LiveCollection.kindOf(value);
        if (value == null || kind == null) {
            Object converted = realm.toScript.value(value);
            return value instanceof Record ? call("freeze", converted) : converted;
        }
        View known = views.get(value);
        Identity view = known == null ? null : known.identity.get();
        LiveCollection port = known == null ? null : known.port.get();
        if (view == null || port == null) {
            port = new LiveCollection(realm, value);
            view = realm.identities.standFor(call(kind, port), value);
            views.put(value, new View(new WeakReference<>(view), new WeakReference<>(port)));
        }
        port.declaredAs(declared);
        return view.value;
    }

    /** The view that scripts hold of a collection, if they do. */
    public @Nullable Identity viewOf(Object collection) {
        View known = views.get(collection);
        return known == null ? null : known.identity.get();
    }

    /** The Java collection or array behind a view, or an exposed object, if it is a {@code type}. */
    public @Nullable Object unwrap(Value value, Class<?> type) {
        Value identity = classes.isEmpty() ? null : realm.call("javaIdentityOf", value);
        Object inJava = identity == null || identity.isNull() ? null : Identities.inJava(identity.asHostObject());
        return type.isInstance(inJava) ? inJava : null;
    }
}

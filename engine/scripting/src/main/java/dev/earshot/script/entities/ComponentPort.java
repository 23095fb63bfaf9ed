package dev.earshot.script.entities;

import dev.earshot.common.internal.Text;
import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Fields;
import dev.earshot.entity.internal.live.LiveEntity;
import dev.earshot.entity.internal.live.ScriptedComponents;
import dev.earshot.entity.internal.live.UpdatePass;
import dev.earshot.entity.internal.live.World;
import dev.earshot.entity.internal.template.DefaultTemplateLibrary;
import dev.earshot.entity.internal.template.Params;
import dev.earshot.game.spi.GameFiles;
import dev.earshot.game.spi.GameTemplates;
import dev.earshot.message.CompositeType;
import dev.earshot.script.Realm;
import dev.earshot.script.mods.ModLoader;
import dev.earshot.script.mods.ModPort;
import dev.earshot.script.values.Identities;
import dev.earshot.script.values.Identity;
import dev.earshot.script.values.ParamValues;
import dev.earshot.script.values.ScriptHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The port behind {@code defineComponent}: it registers the scripts' component types, and makes and updates them. */
public final class ComponentPort implements ScriptedComponents {
    /** A component's class, or null if only clients have it, and the function that makes one. */
    private record Factory(Value type, Value function, Set<String> nullWhenAbsent, int owner) {}

    /** A component that updates. */
    private record Updater(Value component, int owner) {}

    /** As in {@code built-ins.js}. A game may define its own of these names, but a mod would break the game's templates. */
    private static final Set<String> BUILT_IN = Set.of("Health", "Position", "Look", "Label");

    private final Realm realm;
    private final World world;
    private final DefaultTemplateLibrary library;
    private final UpdatePass updates;
    private final ParamValues values;
    private final List<String> registered = new ArrayList<>();
    private final Map<String, Factory> factories = new HashMap<>();

    public ComponentPort(Realm realm) {
        this.realm = realm;
        world = realm.game.entities();
        library = world.library();
        updates = world.updates();
        values = new ParamValues(realm);
    }

    @Export
    public int paramCount(CompositeType params) {
        return params.fields().size();
    }

    @Export
    public String paramName(CompositeType params, int index) {
        return params.fields().get(index).name();
    }

    @Export
    public boolean isDefined(String name) {
        return library.componentType(name).isPresent();
    }

    /** {@code rule} is null, or a function that returns what is wrong with some params, if anything. */
    @Export
    public void define(
            String name, Value scriptClass, CompositeType params, Value defaults, Value factory, Value rule) {
        realm.forScript(() -> {
            int owner = realm.game.loading() ? realm.mods.current() : ModPort.GAME; // built-ins may come later
            if (owner != ModPort.GAME && BUILT_IN.contains(name)) {
                throw new IllegalArgumentException(
                        "the component " + Text.quote(name) + " is built in; allowed in a mod: a new name");
            }
            var type = ComponentType.of(name, params).withDefaults(values.membersToJava(defaults, params, name));
            library.register(rule.isNull() ? type : type.withRule(given -> apply(rule, given)));
            registered.add(name);
            factories.put(name, new Factory(scriptClass, factory, nullsIn(defaults), owner));
        });
    }

    private Set<String> nullsIn(Value defaults) {
        return defaults.getMemberKeys().stream()
                .filter(param -> {
                    Value value = defaults.getMember(param);
                    return value.isNull()
                            && !realm.call("kindOf", value).asString().equals("undefined");
                })
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Empty if Java defined the component, and a null value if only clients have it. */
    Optional<Value> classOf(String component) {
        return Optional.ofNullable(factories.get(component)).map(Factory::type);
    }

    public int definerOf(String component) {
        Factory factory = factories.get(component);
        return factory == null ? ModPort.GAME : factory.owner;
    }

    /** The params whose default is null, which a script's constructor then gets. */
    Set<String> nullWhenAbsent(String component) {
        Factory factory = factories.get(component);
        return factory == null ? Set.of() : factory.nullWhenAbsent;
    }

    private void apply(Value rule, Fields params) {
        Value fault = realm.enter(() -> rule.execute(params));
        if (fault.isString()) {
            throw new IllegalArgumentException(fault.asString());
        }
    }

    /** Null if it is absent. */
    @Export
    public @Nullable Object param(Params params, int index) {
        return values.toScript(params, index);
    }

    /** The next component to update, or null. */
    @Export
    public @Nullable Object next() {
        realm.mods.leave(ModPort.GAME); // Java's components may come next
        return enterNext(updates.next());
    }

    /** Passes over the components of mods that are switched off. */
    private @Nullable Value enterNext(@Nullable Object first) {
        for (var next = (Updater) first; next != null; next = (Updater) updates.next()) {
            if (!realm.mods.isOff(next.owner)) {
                realm.mods.enter(next.owner);
                return next.component;
            }
        }
        return null;
    }

    @Override
    public boolean defines(String component) {
        return factories.containsKey(component);
    }

    @Override
    public @Nullable Created create(String component, LiveEntity entity, Params params) {
        Factory factory = Objects.requireNonNull(factories.get(component));
        if (realm.mods.isOff(factory.owner)) {
            return null;
        }
        Value inScripts = realm.entities.toScript(entity);
        int mark = realm.identities.beginTracking();
        int outer = realm.mods.enter(factory.owner);
        try {
            Value made = realm.enter(() -> factory.function.execute(inScripts, params));
            Created created = made.isNull() ? null : made.asHostObject();
            if (created != null) {
                retireWrapped(entity, created.component(), factory.type, realm.identities.trackedSince(mark));
            }
            return created;
        } catch (IllegalArgumentException | IllegalStateException failed) {
            // A constructor that throws may have subscribed its object, which must then end with its entity.
            realm.identities.trackedSince(mark).stream()
                    .filter(handle -> isInstance(handle.value, factory.type))
                    .findFirst()
                    .ifPresent(entity::retireWithIt);
            throw failed;
        } finally {
            realm.mods.leave(outer);
            realm.identities.endTracking(mark);
        }
    }

    /**
     * A constructor may subscribe {@code this} and then return another object, such as a proxy of it. Nothing leads from
     * that object to {@code this}, so it is looked for among those that the constructor was the first to use.
     */
    private void retireWrapped(LiveEntity entity, Object component, Value type, List<ScriptHandle> used) {
        for (ScriptHandle handle : used) {
            if (!handle.equals(component)) {
                if (isInstance(realm.identities.toScript(component), type)) {
                    return;
                }
                if (realm.call("isInstance", handle.value, type).asBoolean()) {
                    entity.retireWithIt(handle);
                }
            }
        }
    }

    /** False for a proxy. */
    private boolean isInstance(Value object, Value type) {
        return type.isMetaObject() && realm.enter(() -> type.isMetaInstance(object));
    }

    /** What a component's factory function returns. */
    @Export
    public Object componentCreated(Object identity, boolean updates) {
        return new Created(
                Identities.inJava(identity),
                updates ? new Updater(((Identity) identity).value, realm.mods.innermost()) : null);
    }

    @Override
    public void update(Object first, double dt) {
        int outer = realm.mods.enter(ModPort.GAME);
        try {
            realm.call("updateComponents", enterNext(first), dt);
        } finally {
            realm.mods.leave(outer);
        }
    }

    /**
     * Once the game's scripts have defined theirs, adds the built-in components and loads the templates, which ends a
     * load. Returns false if a mod has been left out.
     */
    public boolean finishLoading(GameFiles files, ModLoader loader) {
        library.setLazyTypeRegistrar(() -> realm.call("defineBuiltIns"));
        library.setUnknownTemplateHint(GameTemplates.hintOnUnknown(files));
        world.setScripts(this);
        if (!loader.loadTemplates(library, realm.limits)) {
            return false;
        }
        var declarations = new DeclarationReader(realm, this);
        realm.game.lifecycleListeners().forEach(listener -> listener.loaded(declarations::read));
        return true;
    }

    /**
     * Takes the scripts' types and the game's templates out of the library. The host's own return with the next load.
     */
    public void close() {
        world.setScripts(null);
        library.setLazyTypeRegistrar(null);
        library.unloadForReload();
        registered.forEach(library::unregister);
    }
}

package dev.earshot.entity.internal.live;

import dev.earshot.common.internal.Text;
import dev.earshot.entity.Assembly;
import dev.earshot.entity.ComponentTranslator;
import dev.earshot.entity.EntityTranslator;
import dev.earshot.entity.Updatable;
import dev.earshot.entity.internal.live.LiveEntity.Overridden;
import dev.earshot.entity.internal.template.LoadedTemplate;
import dev.earshot.entity.internal.template.LoadedTemplate.ResolvedComponent;
import dev.earshot.entity.internal.template.ParamPath;
import dev.earshot.entity.internal.template.Params;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives one entity its components. */
final class EntityAssembler implements Assembly {
    private final LiveEntity entity;
    private final List<Overridden> overridden;
    private final List<Updatable> updaters = new ArrayList<>();

    /** The component that is being made, or empty. */
    private String making = "";

    /** How many entities have been spawned, by component and template. */
    private @Nullable Map<List<String>, Integer> spawns;

    EntityAssembler(LiveEntity entity) {
        this.entity = entity;
        overridden = entity.overrides;
    }

    /** Checks a spawn's overrides before anything is made, and returns the params that they change. */
    static List<Overridden> applyOverrides(LoadedTemplate template, Map<String, ? extends Map<String, ?>> overrides) {
        if (overrides.isEmpty()) {
            return List.of();
        }
        List<Overridden> overridden = new ArrayList<>(overrides.size());
        overrides.forEach((component, given) -> {
            ResolvedComponent resolved = template.resolved(component);
            Params params = resolved.params().with(given, component);
            resolved.type().rule().accept(params);
            overridden.add(new Overridden(component, List.copyOf(given.keySet()), params));
        });
        return List.copyOf(overridden);
    }

    /** Counts a spawn that one of the constructors makes. */
    LiveEntity.Spawner countSpawn(LoadedTemplate template) {
        if (spawns == null) {
            spawns = new HashMap<>();
        }
        int count = spawns.merge(List.of(making, template.name()), 1, Integer::sum);
        return new LiveEntity.Spawner(entity.id(), making, count - 1);
    }

    void run() {
        EntityTranslator entityTranslator =
                entity.world.translators().forEntity(entity.template().name());
        if (entityTranslator != null) {
            entityTranslator.translate(this);
            return;
        }
        for (String component : entity.template().components()) {
            createComponent(component);
        }
    }

    @Override
    public LiveEntity entity() {
        return entity;
    }

    @Override
    public Params params(String component) {
        Params params = null;
        for (int i = 0; i < overridden.size() && params == null; i++) {
            if (overridden.get(i).component().equals(component)) {
                params = overridden.get(i).params();
            }
        }
        if (params == null) {
            params = entity.template().params(component);
        }
        if (!params.isComplete()) {
            params.requireComplete(ParamPath.of(component));
        }
        return params;
    }

    @Override
    public void add(String name, Object component) {
        requireCanAdd(name);
        attach(name, Objects.requireNonNull(component, "component"));
    }

    @Override
    public void translate(String component) {
        requireCanAdd(entity.template().resolved(component).type().name());
        createComponent(component);
    }

    /** A Java translator comes first, so that a host can take over a component that scripts define. */
    private void createComponent(String name) {
        making = name;
        ComponentTranslator translator = entity.world.translators().forComponent(name);
        ScriptedComponents scripts = entity.world.scripts();
        if (translator != null) {
            Object component = translator.translate(entity, params(name));
            if (component == null) {
                throw new IllegalStateException(
                        "the translator of " + Text.quote(name) + " returned null; allowed: the new component");
            }
            attach(name, component);
        } else if (scripts != null && scripts.defines(name)) {
            ScriptedComponents.Created created = scripts.create(name, entity, params(name));
            if (created != null) {
                entity.add(name, created.component());
            }
            if (created != null && created.updater() != null) {
                updaters.add(entity.world.updates().scriptPlaceholder(name, created.updater()));
            }
        }
        making = "";
    }

    private void attach(String name, Object component) {
        entity.add(name, component);
        if (component instanceof Updatable updater) {
            updaters.add(updater);
        }
    }

    List<Updatable> updaters() {
        return updaters;
    }

    private void requireCanAdd(String name) {
        if (entity.stage != LiveEntity.Stage.BUILDING) {
            throw new IllegalStateException(
                    entity + " is finished; components are added only while its translator runs");
        } else if (entity.get(name) != null) {
            throw new IllegalArgumentException(entity + " already has the component " + Text.quote(name));
        }
    }
}

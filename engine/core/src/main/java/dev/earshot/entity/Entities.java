package dev.earshot.entity;

import dev.earshot.bus.Bus;
import dev.earshot.bus.SenderKind;
import dev.earshot.bus.Signal;
import dev.earshot.entity.internal.live.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The living entities of one game or bus. It belongs to the thread that its bus belongs to. Only Earshot implements this.
 */
public interface Entities {
    /** Multicast by an entity once it has all its components. */
    Signal<Void> SPAWNED = Signal.of("spawned");

    /** Multicast by an entity that is no longer alive, just before it and its components are disconnected. */
    Signal<Void> DESTROYED = Signal.of("destroyed");

    /**
     * Entities outside any game, whose user calls {@link #update}. They obey the limits of {@code bus}. On a strict
     * bus, declare the two signals before you receive them.
     */
    static Entities create(Bus bus, TemplateLibrary library, Translators translators) {
        return World.standalone(bus, library, translators);
    }

    /** In place of {@code from}: the entities that have a component of this name. */
    static SenderKind anyWith(String component) {
        return new HavingComponent(Objects.requireNonNull(component, "component"));
    }

    TemplateLibrary library();

    Translators translators();

    /** Spawns with no overrides and no owner. */
    default Entity spawn(String template) {
        return spawn(template, SpawnOptions.DEFAULT);
    }

    /**
     * Makes an entity, all or nothing. If a translator throws, then so does this: what the translators registered on
     * the bus is cancelled, what they spawned is discarded, and no {@link #SPAWNED} or {@link #DESTROYED} is sent. For
     * that reason an entity that a translator spawns sends {@link #SPAWNED} only when the outer one is complete.
     *
     * @throws IllegalArgumentException if the template is unknown or abstract, or the overrides do not fit it
     * @throws dev.earshot.common.LimitException if too many entities are alive
     */
    Entity spawn(String template, SpawnOptions options);

    /**
     * The entity multicasts {@link #DESTROYED}; then it and its components are disconnected for good, which destroys the
     * entities that they own. A second call does nothing.
     */
    void destroy(Entity entity);

    /** A new list of the living ones, in spawn order. */
    List<Entity> all();

    /** A new list of the living ones that have a component of this name, in spawn order. */
    List<Entity> with(String component);

    /** The living entity with this id. */
    Optional<Entity> find(long id);

    /**
     * Calls each {@link Updatable} component, in spawn order and then template order. What is spawned meanwhile waits
     * for the next call, and what is destroyed is skipped.
     *
     * @throws IllegalStateException in a game, whose frames do this; or inside a send or another update
     */
    void update(double dt);
}

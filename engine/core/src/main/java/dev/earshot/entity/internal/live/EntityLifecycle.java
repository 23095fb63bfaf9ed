package dev.earshot.entity.internal.live;

import dev.earshot.bus.internal.Channel;
import dev.earshot.bus.internal.Channels;
import dev.earshot.bus.internal.Delivery;
import dev.earshot.bus.internal.Dispatcher;
import dev.earshot.bus.internal.lifetime.Lifetimes;
import dev.earshot.bus.internal.lifetime.UndoLog;
import dev.earshot.common.Limit;
import dev.earshot.common.LimitException;
import dev.earshot.common.Limits;
import dev.earshot.entity.Entities;
import dev.earshot.entity.internal.live.LiveEntity.Stage;
import dev.earshot.entity.internal.template.LoadedTemplate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Spawns entities (all or nothing), announces them, and destroys them with all that they own. */
final class EntityLifecycle {
    /**
     * Owned entities beyond this depth are destroyed later, from a queue, so that a long chain of owners needs no deep
     * stack.
     */
    private static final int MAX_CASCADE_DEPTH = 64;

    /**
     * An outermost spawn and the spawns that its components' constructors make, which succeed or fail together. If a
     * constructor sends a signal, what the receivers spawn is a separate batch: its {@code send}, the one under way,
     * differs.
     */
    private static final class SpawnBatch {
        final @Nullable Delivery send;
        final List<LiveEntity> built = new ArrayList<>(1);

        /** Of the innermost entity whose constructors are running. */
        @Nullable
        EntityAssembler assembling;

        SpawnBatch(@Nullable Delivery send) {
            this.send = send;
        }
    }

    private final World world;
    private final Lifetimes lifetimes;
    private final Dispatcher dispatcher;
    private final EntityIndex entityIndex;
    private final UpdatePass updates;
    private final Channel spawned;
    private final Channel destroyed;
    private final int maxEntities;
    private final int maxSpawnDepth;
    private final Queue<LiveEntity> deferredDestroys = new ArrayDeque<>();
    private @Nullable SpawnBatch batch;
    private long lastId;
    private int aliveCount;
    private int spawnDepth;
    private int restoreDepth;
    private int cascadeDepth;

    EntityLifecycle(
            World world,
            EntityIndex entityIndex,
            UpdatePass updates,
            Lifetimes lifetimes,
            Channels channels,
            Dispatcher dispatcher,
            Limits limits) {
        this.world = world;
        this.lifetimes = lifetimes;
        this.dispatcher = dispatcher;
        this.entityIndex = entityIndex;
        this.updates = updates;
        spawned = channels.typed(Entities.SPAWNED);
        destroyed = channels.typed(Entities.DESTROYED);
        maxEntities = limits.get(Limit.ENTITIES);
        maxSpawnDepth = limits.get(Limit.NESTED_SPAWNS);
    }

    long lastId() {
        return lastId;
    }

    LiveEntity spawn(LoadedTemplate template, List<LiveEntity.Overridden> overrides, @Nullable Object owner) {
        if (aliveCount >= maxEntities) {
            throw new LimitException("too many entities are alive", Limit.ENTITIES, maxEntities);
        } else if (spawnDepth >= maxSpawnDepth) {
            throw new LimitException("spawns are nested too deep, at " + template, Limit.NESTED_SPAWNS, maxSpawnDepth);
        }
        var entity = new LiveEntity(world, ++lastId, template);
        entity.overrides = overrides;
        aliveCount++;
        if (owner != null && lifetimes.isRetired(owner)) {
            entity.destroyPending = true;
        } else if (owner != null) {
            entity.ownerRegistration = lifetimes.onDisconnect(owner, () -> onOwnerDisconnected(entity));
        }
        allOrNothing(built -> build(new EntityAssembler(entity), built));
        return entity;
    }

    private void build(EntityAssembler assembler, List<LiveEntity> built) {
        LiveEntity entity = assembler.entity();
        SpawnBatch current = Objects.requireNonNull(batch);
        EntityAssembler outer = current.assembling;
        if (outer != null) {
            entity.spawner = outer.countSpawn(entity.template());
        }
        current.assembling = assembler;
        spawnDepth++;
        try {
            assembler.run();
        } finally {
            spawnDepth--;
            current.assembling = outer;
            built.add(entity);
        }
        entity.stage = Stage.UNANNOUNCED;
        entityIndex.add(entity);
        updates.add(entity, assembler.updaters());
    }

    /**
     * Runs {@code work} in the batch that is under way, or else in a new one, which is then announced. If it throws, all
     * that it registered on the bus or added to the batch's list of entities is undone.
     */
    @SuppressWarnings("ReferenceEquality")
    private void allOrNothing(Consumer<List<LiveEntity>> work) {
        SpawnBatch outer = batch;
        Delivery send = dispatcher.currentSend();
        SpawnBatch current = outer != null && outer.send == send ? outer : new SpawnBatch(send);
        int builtBefore = current.built.size();
        UndoLog undoLog = lifetimes.beginUndoLog();
        batch = current;
        try {
            work.accept(current.built);
        } catch (Throwable failure) {
            undoLog.undo();
            List<LiveEntity> builtHere = current.built.subList(builtBefore, current.built.size());
            List<LiveEntity> failed = List.copyOf(builtHere);
            builtHere.clear();
            discard(failed);
            throw failure;
        } finally {
            batch = outer;
        }
        undoLog.keep();
        if (current != outer) {
            current.built.forEach(this::announce);
        }
    }

    void restore(Consumer<Restoration> work) {
        allOrNothing(built -> {
            restoreDepth++;
            try {
                work.accept(new Restoration(this, built));
            } finally {
                restoreDepth--;
            }
        });
    }

    /** An entity that has no components, and was never alive. */
    LiveEntity newDestroyed(LoadedTemplate template) {
        var entity = new LiveEntity(world, ++lastId, template);
        entity.stage = Stage.DEAD;
        retire(entity);
        return entity;
    }

    private void announce(LiveEntity entity) {
        if (entity.stage == Stage.UNANNOUNCED) {
            entity.stage = Stage.LIVING;
            world.notifyWatcher(entity);
            dispatcher.send(spawned, entity, null);
            if (entity.destroyPending) {
                destroy(entity);
            }
        }
    }

    void destroy(LiveEntity entity) {
        if (entity.stage == Stage.BUILDING || (entity.stage == Stage.UNANNOUNCED && restoreDepth > 0)) {
            entity.destroyPending = true;
            return;
        }
        announce(entity);
        if (entity.stage == Stage.DEAD) {
            return;
        }
        markDead(entity);
        world.notifyWatcher(entity);
        try {
            dispatcher.send(destroyed, entity, null);
        } finally {
            retire(entity);
        }
    }

    /**
     * Destroys entities without sending {@code destroyed}. All are marked dead before any is disconnected, so that none
     * destroys one it owns.
     */
    void discard(List<LiveEntity> entities) {
        List<LiveEntity> living = entities.stream().filter(LiveEntity::alive).toList();
        living.forEach(this::markDead);
        living.forEach(this::retire);
    }

    private void onOwnerDisconnected(LiveEntity entity) {
        if (cascadeDepth >= MAX_CASCADE_DEPTH) {
            deferredDestroys.add(entity);
            return;
        }
        cascadeDepth++;
        try {
            destroy(entity);
            while (cascadeDepth == 1 && !deferredDestroys.isEmpty()) {
                destroy(deferredDestroys.remove());
            }
        } finally {
            cascadeDepth--;
        }
    }

    private void markDead(LiveEntity entity) {
        entity.stage = Stage.DEAD;
        entity.overrides = List.of();
        aliveCount--;
        entityIndex.remove(entity);
        updates.remove(entity);
        if (entity.ownerRegistration != null) {
            entity.ownerRegistration.cancel();
            entity.ownerRegistration = null;
        }
    }

    private void retire(LiveEntity entity) {
        lifetimes.retire(entity);
        for (int i = 0; i < entity.size(); i++) {
            lifetimes.retire(entity.componentAt(i));
        }
        for (Object other : entity.alsoRetired) {
            lifetimes.retire(other);
        }
    }
}

package dev.earshot.entity.internal.live;

import dev.earshot.entity.internal.template.LoadedTemplate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The spawns that bring a snapshot back. They succeed or fail together, and none is announced until all are done. */
public final class Restoration {
    private final EntityLifecycle lifecycle;
    private final List<LiveEntity> built;
    private int taken;

    Restoration(EntityLifecycle lifecycle, List<LiveEntity> built) {
        this.lifecycle = lifecycle;
        this.built = built;
        taken = built.size();
    }

    /** After each spawn: the entities that its constructors spawned, at any depth, in the order of their ids. */
    public List<LiveEntity> takeNestedSpawns() {
        List<LiveEntity> nested = new ArrayList<>(built.subList(taken, built.size() - 1));
        nested.sort(Comparator.comparingLong(LiveEntity::id));
        taken = built.size();
        return nested;
    }

    /** Ends entities without any signal. */
    public void discard(List<LiveEntity> entities) {
        lifecycle.discard(entities);
    }

    /** Stands for an entity that was destroyed before the snapshot was taken. The caller adds its components. */
    public LiveEntity newDestroyed(LoadedTemplate template) {
        return lifecycle.newDestroyed(template);
    }
}

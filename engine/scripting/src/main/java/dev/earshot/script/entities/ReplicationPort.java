package dev.earshot.script.entities;

import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.entity.internal.live.LiveEntity;
import dev.earshot.entity.internal.live.World;
import dev.earshot.game.internal.ClientView;
import dev.earshot.game.internal.LivePlayer;
import dev.earshot.game.internal.Replication;
import dev.earshot.message.Type;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.protocol.internal.ProtocolPart;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptStack;
import dev.earshot.script.values.MessagePort;
import dev.earshot.script.values.ToJava;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * The port of a frame's step 6. It tells {@code replication.js} the viewers and which entities were spawned or
 * destroyed, and takes the encoded changes.
 */
public final class ReplicationPort implements Replication {
    private static final int ALL_SYNCED_VIEWERS = -1;

    private final Realm realm;
    private final World world;
    private final AssignmentSearch assignments;
    private List<ClientView> viewers = List.of();

    /** The entities that were spawned or destroyed since the last pass; null while nothing is replicated. */
    private @Nullable NavigableSet<LiveEntity> spawnedOrDestroyed;

    public ReplicationPort(Realm realm) {
        this.realm = realm;
        world = realm.game.entities();
        assignments = new AssignmentSearch(realm.modules);
    }

    @Override
    public void replicate(List<ClientView> viewers) {
        this.viewers = viewers;
        boolean reset = spawnedOrDestroyed == null;
        if (spawnedOrDestroyed == null) {
            spawnedOrDestroyed = new TreeSet<>(Comparator.comparingLong(LiveEntity::id));
            world.setWatcher(spawnedOrDestroyed::add);
            world.all().stream().map(LiveEntity.class::cast).forEach(spawnedOrDestroyed::add);
        }
        boolean anySpawnedOrDestroyed = !spawnedOrDestroyed.isEmpty();
        realm.call("replicate", viewers.size(), reset, anySpawnedOrDestroyed);
    }

    @Override
    public boolean isVisibleTo(LiveEntity entity, LivePlayer player) {
        return realm.call("isVisibleTo", (double) entity.id(), realm.identities.toScript(player))
                .asBoolean();
    }

    @Override
    public void lastViewRemoved() {
        spawnedOrDestroyed = null;
        world.setWatcher(null);
    }

    /** The next entity that is new or gone, by id; or null. */
    @Export
    public @Nullable Value nextSpawnedOrDestroyed() {
        LiveEntity next = Objects.requireNonNull(spawnedOrDestroyed).pollFirst();
        return next == null ? null : realm.entities.toScript(next);
    }

    /** Reports a field that does not fit: at its component's class if the game wrote that, or else at the template. */
    @Export
    public void misfit(String message, Value type, String template, String field) {
        String place = type.canInstantiate()
                ? ScriptStack.of(realm.modules.scripts, type.getSourceLocation(), "")
                        .location()
                : null;
        if (place == null) {
            place = world.library()
                    .find(template)
                    .map(found -> found.origin().toString())
                    .orElse(null);
        }
        realm.failures.report(FailureReport.of(message, place).withDetails(assignments.assignmentsTo(field)));
    }

    @Export
    public int define(String component, Type fields) {
        return realm.forScript(() ->
                realm.game.network().outbox().definitions().add(MessagePort.messageType(realm, component, fields)));
    }

    @Export
    public String describe(int component) {
        return realm.game.network().outbox().definitions().component(component).describe();
    }

    /** Null for a viewer that has no player, and sees everything. */
    @Export
    public @Nullable Value playerOf(int viewer) {
        LivePlayer player = viewers.get(viewer).player();
        return player == null ? null : realm.identities.toScript(player);
    }

    @Export
    public boolean needsFullState(int viewer) {
        return viewers.get(viewer).fresh();
    }

    @Export
    public void changes(int viewer, Value buffer, int size) {
        byte[] run = ToJava.bytesOf(buffer, size);
        each(viewer, view -> view.write(run));
    }

    @Export
    public void remove(int viewer, double entity) {
        byte[] removal = PartCodec.encode(new ProtocolPart.Removal((long) entity));
        each(viewer, view -> view.writeLast(removal));
    }

    private void each(int viewer, Consumer<ClientView> action) {
        if (viewer != ALL_SYNCED_VIEWERS) {
            action.accept(viewers.get(viewer));
            return;
        }
        for (ClientView view : viewers) {
            if (!view.fresh()) {
                action.accept(view);
            }
        }
    }
}

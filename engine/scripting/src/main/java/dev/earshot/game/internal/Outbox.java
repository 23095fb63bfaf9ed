package dev.earshot.game.internal;

import dev.earshot.bus.internal.lifetime.Lifetimes;
import dev.earshot.bus.internal.time.Turns;
import dev.earshot.entity.internal.live.LiveEntity;
import dev.earshot.game.Game;
import dev.earshot.game.Settings;
import dev.earshot.game.spi.GameMonitor;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.protocol.internal.ProtocolPart;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Step 6 of a frame: one message for each client, in the order that docs/contributing/protocol.md gives, and the
 * cluster's signals.
 */
public final class Outbox {
    private final Network network;
    private final Game game;
    private final Turns turns;
    private final Lifetimes lifetimes;
    private final List<ClientView> views = new ArrayList<>();
    private final Set<LivePlayer> changed = new LinkedHashSet<>();
    private final List<Map.Entry<String, byte[]>> forRooms = new ArrayList<>();
    private Definitions definitions = new Definitions();
    private OutgoingSends sends;
    private Replication replication = Replication.NONE;
    private @Nullable Consumer<byte[]> spectator;

    Outbox(Network network, Turns turns, Lifetimes lifetimes) {
        this.turns = turns;
        this.lifetimes = lifetimes;
        sends = new OutgoingSends(definitions, lifetimes);
        this.network = network;
        game = network.game;
    }

    public Definitions definitions() {
        return definitions;
    }

    OutgoingSends sends() {
        return sends;
    }

    public void setReplication(Replication replication) {
        this.replication = replication;
    }

    /** See {@link GameMonitor#setSpectator}. */
    void setSpectator(@Nullable Consumer<byte[]> spectator) {
        this.spectator = spectator;
        disconnect(null);
        if (spectator != null) {
            connect(null);
        }
    }

    /** For a new load: every client is sent the whole state again. */
    void reset() {
        definitions = new Definitions();
        sends = new OutgoingSends(definitions, lifetimes);
        views.replaceAll(view -> new ClientView(view.player(), 0));
    }

    void connect(@Nullable LivePlayer player) {
        disconnect(player);
        views.add(new ClientView(player, sends.sendCount()));
    }

    void disconnect(@Nullable LivePlayer player) {
        if (views.removeIf(view -> view.player() == player) && views.isEmpty()) {
            replication.lastViewRemoved();
        }
    }

    /** The player has joined, left, or has other values. */
    void changed(LivePlayer player) {
        changed.add(player);
    }

    void toRooms(String signal, byte[] args) {
        forRooms.add(Map.entry(signal, args));
    }

    public void flush() {
        if (!views.isEmpty()) {
            turns.turn(this::updateViews);
        }
        sends.endFrame();
        changed.clear();
        for (int i = 0; i < forRooms.size(); i++) {
            network.transport()
                    .toRooms(forRooms.get(i).getKey(), forRooms.get(i).getValue());
        }
        forRooms.clear();
    }

    private void updateViews() {
        views.forEach(this::begin);
        replication.replicate(views);
        for (ClientView view : views) {
            LivePlayer player = view.player();
            if (player != null) {
                sends.writeTo(view, player, sender -> idOf(sender, view, player));
            }
            byte[] message = view.finish(game.frame());
            if (message != null && player != null) {
                network.transport().send(Objects.requireNonNull(player.seat), message);
            } else if (message != null) {
                Objects.requireNonNull(spectator).accept(message);
            }
        }
    }

    private void begin(ClientView view) {
        if (view.fresh()) {
            Settings settings = game.settings();
            LivePlayer me = view.player();
            view.write(PartCodec.encode(new ProtocolPart.Reset(
                    me == null ? 0 : me.id(),
                    settings.title(),
                    settings.width(),
                    settings.height(),
                    settings.frameRate())));
        }
        definitions.writeTo(view);
        for (LivePlayer player : view.fresh() ? network.players.all() : changed) {
            view.write(PartCodec.encode(
                    new ProtocolPart.PlayerState(player.id(), player.name(), player.connected(), player.latency())));
            if (!player.present) {
                view.writeLast(PartCodec.encode(new ProtocolPart.PlayerLeft(player.id())));
            }
        }
    }

    private long idOf(Object sender, ClientView view, LivePlayer viewer) {
        if (sender instanceof LivePlayer player && (player.present || (!view.fresh() && changed.contains(player)))) {
            return -player.id();
        }
        return sender instanceof LiveEntity entity && replication.isVisibleTo(entity, viewer) ? entity.id() : 0;
    }
}

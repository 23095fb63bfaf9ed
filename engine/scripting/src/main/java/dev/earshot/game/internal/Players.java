package dev.earshot.game.internal;

import dev.earshot.bus.Signal;
import dev.earshot.bus.internal.Dispatcher;
import dev.earshot.bus.internal.lifetime.Lifetimes;
import dev.earshot.bus.spi.HostVerb;
import dev.earshot.common.internal.Text;
import dev.earshot.common.internal.ThreadGuard;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.game.spi.Credentials;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.protocol.internal.ProtocolPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Who is in a game: their joining, dropping, returning and leaving, all of which happen in step 1. */
final class Players {
    private final Network network;
    private final Configuration settings;
    private final Dispatcher dispatcher;
    private final Lifetimes lifetimes;
    private final ThreadGuard thread;
    final Function<LivePlayer, PlayerHandlers> newHandlers;
    private final Set<LivePlayer> present = new LinkedHashSet<>();
    private final Map<Integer, LivePlayer> bySeat = new HashMap<>();
    private final Queue<LivePlayer> added = new ArrayDeque<>();
    private final List<LivePlayer> kicked = new ArrayList<>();
    private final List<LivePlayer> leaving = new ArrayList<>();
    private int lastId;

    Players(
            Network network,
            Configuration settings,
            Dispatcher dispatcher,
            Lifetimes lifetimes,
            ThreadGuard thread,
            Function<LivePlayer, PlayerHandlers> newHandlers) {
        this.network = network;
        this.settings = settings;
        this.dispatcher = dispatcher;
        this.lifetimes = lifetimes;
        this.thread = thread;
        this.newHandlers = newHandlers;
    }

    /** A copy, in the order they joined. */
    List<LivePlayer> all() {
        return List.copyOf(present);
    }

    LivePlayer add(String name) {
        if (isFull()) {
            throw new IllegalStateException("the game is full; allowed: " + maxPlayersText() + " (maxPlayers)");
        }
        var player = new LivePlayer(this, ++lastId, name, null, Credentials.NONE);
        added.add(player);
        return player;
    }

    /** Returns what drops the players that are added from now on. No frame may come between. */
    Runnable restorer() {
        int idNow = lastId;
        return () -> {
            added.removeIf(player -> player.id() > idNow);
            kicked.removeIf(player -> player.id() > idNow);
            lastId = idNow;
        };
    }

    LivePlayer newDeparted(String name) {
        var player = new LivePlayer(this, ++lastId, name, null, Credentials.NONE);
        player.connected = false;
        lifetimes.retire(player);
        return player;
    }

    boolean isFull() {
        return present.size() + added.size() >= settings.maxPlayers();
    }

    int capacity() {
        return settings.maxPlayers() - (present.size() + added.size() - bySeat.size());
    }

    private String maxPlayersText() {
        int most = settings.maxPlayers();
        return Text.count(most, "player");
    }

    String whyFull() {
        long held = bySeat.values().stream().filter(player -> !player.connected).count();
        String full = "this room is full; it takes " + maxPlayersText();
        return held == 0
                ? full
                : full + ", and " + (held == 1 ? "1 seat is held for a player" : held + " seats are held for players")
                        + " who lost the connection";
    }

    void kick(LivePlayer player, String reason) {
        thread.check();
        if (player.goodbye == null && !lifetimes.isRetired(player)) {
            player.goodbye = new ProtocolPart.Goodbye(ProtocolPart.Cause.KICKED, reason, Optional.empty());
            kicked.add(player);
            network.host.called(HostVerb.KICK, player, reason);
        }
    }

    /** The player leaves in this step. */
    void kickForBadInput(LivePlayer player, String reason) {
        player.goodbye = new ProtocolPart.Goodbye(ProtocolPart.Cause.BAD_INPUT, reason, Optional.empty());
        leaving.add(player);
    }

    boolean anyPending() {
        return !added.isEmpty() || !kicked.isEmpty();
    }

    @Nullable
    LivePlayer atSeat(int seat) {
        return bySeat.get(seat);
    }

    /** Step 1 begins. Players that its receivers add or kick wait for the next frame. */
    void beginStep() {
        leaving.addAll(kicked);
        kicked.clear();
        for (int due = added.size(); due > 0; due--) {
            join(added.remove());
        }
    }

    /** A player who is back, or a newcomer who has been admitted. */
    void connect(NetworkEvent.Connected event) {
        int seat = event.seat();
        LivePlayer known = atSeat(seat);
        LivePlayer player =
                known != null ? known : new LivePlayer(this, ++lastId, event.name(), seat, event.credentials());
        player.connected = true;
        network.transport().seated(seat);
        network.outbox().connect(player);
        if (known == null) {
            bySeat.put(seat, player);
            join(player);
        } else {
            network.outbox().changed(player);
            releaseKeys(player);
        }
    }

    private void join(LivePlayer player) {
        player.present = true;
        present.add(player);
        network.outbox().changed(player);
        announce(Game.PLAYER_JOINED, player);
    }

    /** For scripts that have been loaded afresh. */
    void announceAll() {
        all().forEach(player -> announce(Game.PLAYER_JOINED, player));
    }

    private void announce(Signal<Player> signal, LivePlayer player) {
        dispatcher.announce(signal, network.game, player);
    }

    void setLatency(LivePlayer player, int millis) {
        if (player.latency != millis) {
            player.latency = millis;
            network.outbox().changed(player);
        }
    }

    void drop(LivePlayer player) {
        player.connected = false;
        network.outbox().disconnect(player);
        network.outbox().changed(player);
        releaseKeys(player);
    }

    private void releaseKeys(LivePlayer player) {
        for (String code : List.copyOf(player.heldKeys)) {
            player.heldKeys.remove(code);
            dispatcher.announce(Player.KEY, player, new Player.Key(code, false));
        }
    }

    void leave(LivePlayer player) {
        if (!player.present) {
            return;
        }
        drop(player);
        player.present = false;
        present.remove(player);
        if (player.seat != null) {
            bySeat.remove(player.seat);
            if (player.goodbye != null) {
                network.transport().unseated(player.seat, player.goodbye.cause(), player.goodbye.reason());
            }
        }
        announce(Game.PLAYER_LEFT, player);
        lifetimes.retire(player);
    }

    void endStep() {
        for (int i = 0; i < leaving.size(); i++) {
            leave(leaving.get(i));
        }
        leaving.clear();
    }
}

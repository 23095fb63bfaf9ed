package dev.earshot.server.http;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.earshot.server.keeping.Cluster;
import dev.earshot.server.rooms.Room;
import dev.earshot.server.rooms.Rooms;
import dev.earshot.server.seats.RoomStatus;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.ToLongFunction;

/**
 * The JSON of {@code /status} and the answer of {@code /health}, which docs/reference/servers.md describes. Never waits
 * for a room.
 */
public final class StatusPage {
    private final Rooms rooms;
    private final Cluster cluster;
    private final ConnectionInitializer initializer;

    public StatusPage(Rooms rooms, Cluster cluster, ConnectionInitializer initializer) {
        this.rooms = rooms;
        this.cluster = cluster;
        this.initializer = initializer;
    }

    /** A server that is full or busy is still healthy: its games go on, and it passes new ones to others. */
    Reply health() {
        if (rooms.isDraining()) {
            return Reply.text(HttpResponseStatus.SERVICE_UNAVAILABLE, "draining");
        }
        return cluster.isReady()
                ? Reply.text(HttpResponseStatus.OK, "ok")
                : Reply.text(HttpResponseStatus.SERVICE_UNAVAILABLE, "out of touch with NATS");
    }

    CompletableFuture<String> json(boolean withNames, Executor worker) {
        return cluster.status(withNames).thenApplyAsync(ofCluster -> json(withNames, ofCluster), worker);
    }

    private String json(boolean withNames, Optional<JsonObject> ofCluster) {
        List<RoomStatus> all = rooms.all().stream()
                .map(Room::status)
                .sorted(Comparator.comparing(RoomStatus::room))
                .toList();
        var status = new JsonObject();
        status.addProperty("rooms", all.size());
        status.addProperty("players", sum(all, RoomStatus::connected));
        status.addProperty("awayPlayers", sum(all, RoomStatus::away));
        status.addProperty("connections", initializer.connections());
        rooms.frameTimes().addTo(status);
        status.add("queues", queues(all));
        if (withNames) {
            var list = new JsonArray();
            all.forEach(room -> list.add(describe(room)));
            status.add("roomList", list);
        }
        ofCluster.ifPresent(json -> status.add("cluster", json));
        return new GsonBuilder().setPrettyPrinting().create().toJson(status) + "\n";
    }

    private static JsonObject queues(List<RoomStatus> all) {
        var queues = new JsonObject();
        queues.addProperty("inbox", sum(all, RoomStatus::inbox));
        queues.addProperty(
                "deepestInbox", all.stream().mapToInt(RoomStatus::inbox).max().orElse(0));
        queues.addProperty("unsentBytes", sum(all, RoomStatus::unsentBytes));
        return queues;
    }

    private static JsonObject describe(RoomStatus room) {
        var players = new JsonArray();
        for (RoomStatus.Occupant each : room.players()) {
            var player = new JsonObject();
            player.addProperty("name", each.name());
            player.addProperty("connected", each.connected());
            player.addProperty("latency", each.latency());
            players.add(player);
        }
        var json = new JsonObject();
        json.addProperty("name", room.room());
        json.addProperty("inbox", room.inbox());
        json.add("players", players);
        return json;
    }

    private static long sum(List<RoomStatus> all, ToLongFunction<RoomStatus> count) {
        return all.stream().mapToLong(count).sum();
    }
}

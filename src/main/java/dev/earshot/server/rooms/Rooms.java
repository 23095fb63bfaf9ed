package dev.earshot.server.rooms;

import dev.earshot.common.Limit;
import dev.earshot.protocol.internal.ProtocolPart;
import dev.earshot.server.keeping.Cluster;
import dev.earshot.server.seats.ConnectionLog;
import dev.earshot.server.sockets.Connection;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A server's rooms, from the first join of each until its lease is released. Any thread. */
public final class Rooms implements Connection.Acceptor {
    public static final String SHUTTING_DOWN = "the server is shutting down";

    private static final Duration SLOW_FRAME = Duration.ofMillis(20);
    private static final Duration SLOW_LOAD = Duration.ofMillis(500);
    private static final Duration FINISH_FRAMES_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration STORE_TIMEOUT = Duration.ofSeconds(5);

    /** What all rooms use. Loads have threads of their own, so that no frame waits behind one. */
    record Shared(
            ServerSettings settings,
            GameFactory games,
            RoomThreads frames,
            RoomThreads loads,
            FrameTimes frameTimes,
            ConnectionLog connectionLog,
            HeapGuard heapGuard) {}

    private final Shared shared;
    private final Cluster cluster;
    private final Map<String, Room> byName = new HashMap<>();
    private boolean closed;

    public Rooms(ServerSettings settings, GameFactory games, Cluster cluster) {
        this.cluster = cluster;
        int cores = Runtime.getRuntime().availableProcessors();
        shared = new Shared(
                settings,
                games,
                new RoomThreads("earshot-frames", Math.max(2, cores), SLOW_FRAME, settings.stackBytes()),
                new RoomThreads("earshot-loads", Math.max(1, cores / 2), SLOW_LOAD, settings.stackBytes()),
                new FrameTimes(),
                new ConnectionLog(settings.console()),
                new HeapGuard(this::all, settings.console()));
    }

    public void startHeapGuard() {
        shared.heapGuard.start();
    }

    /** The rooms whose leases this server holds. */
    public List<Room> all() {
        return known().stream().filter(Room::isOpen).toList();
    }

    public synchronized @Nullable Room named(String name) {
        return byName.get(name);
    }

    private synchronized List<Room> known() {
        return List.copyOf(byName.values());
    }

    public Cluster.Load load() {
        List<Room> open = all();
        int players =
                (int) open.stream().mapToLong(room -> room.status().connected()).sum();
        return new Cluster.Load(open.size(), players, hasSpace());
    }

    private synchronized boolean hasSpace() {
        return byName.values().stream().filter(Room::takesSpace).count()
                < shared.settings.limits().get(Limit.ROOMS);
    }

    public FrameTimes frameTimes() {
        return shared.frameTimes;
    }

    @Override
    public void dropped(String room, String event) {
        shared.connectionLog.log(room, "a client", event, 0);
    }

    @Override
    public void join(String name, Connection connection, ProtocolPart.Hello hello) {
        Room room;
        boolean isNew;
        synchronized (this) {
            if (closed) {
                connection.goodbye(ProtocolPart.Cause.SHUTTING_DOWN, SHUTTING_DOWN);
                return;
            }
            isNew = !byName.containsKey(name);
            if (isNew) {
                byName.put(name, new Room(name, shared, hasSpace(), () -> forget(name)));
            }
            room = Objects.requireNonNull(byName.get(name));
        }
        if (!room.admit(connection, hello)) {
            var unused = room.gone().thenRun(() -> connection.runIfOpen(() -> join(name, connection, hello)));
        }
        if (isNew) {
            room.openIn(cluster);
        }
    }

    private synchronized void forget(String name) {
        byName.remove(name);
    }

    public void close() {
        synchronized (this) {
            closed = true;
        }
        cluster.drain();
        List<Room> rooms = known();
        rooms.forEach(room -> room.stop(ProtocolPart.Cause.SHUTTING_DOWN, SHUTTING_DOWN));
        awaitGone(rooms, FINISH_FRAMES_TIMEOUT);
        rooms.forEach(Room::release);
        awaitGone(rooms, STORE_TIMEOUT);
        shared.heapGuard.close();
        shared.frames.close();
        shared.loads.close();
    }

    private static void awaitGone(List<Room> rooms, Duration timeout) {
        CompletableFuture.allOf(rooms.stream().map(Room::gone).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}

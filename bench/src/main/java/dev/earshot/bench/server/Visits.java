package dev.earshot.bench.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.earshot.client.Client;
import dev.earshot.client.MirrorListener;
import dev.earshot.message.Message;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What the soak's passers-by do. Each visit throws if the server does not treat it as the docs say. */
final class Visits {
    private static final int PATIENCE_SECONDS = 60;

    /** Past {@code unsent-millis}, {@code silence-millis} and the game's {@code rejoinSeconds}. */
    private static final Duration STALL = Duration.ofSeconds(20);

    interface Action {
        void visit(int number) throws Exception;
    }

    record Kind(String label, Duration rest, Action action) {}

    /** With threads of its own, so that a listener that blocks holds up one socket alone. */
    private final HttpClient stallers = HttpClient.newHttpClient();

    private final ServerProcess server;
    private final List<String> busyRooms;

    Visits(ServerProcess server, List<String> busyRooms) {
        this.server = server;
        this.busyRooms = busyRooms;
    }

    List<Kind> kinds() {
        return List.of(
                new Kind("Joins and leaves", Duration.ofMillis(300), this::joinAndLeave),
                new Kind("Drops and returns", Duration.ofMillis(700), this::dropAndReturn),
                new Kind("Drops for good", Duration.ofSeconds(1), this::dropForGood),
                new Kind("Opens a room and abandons it", Duration.ofSeconds(2), this::abandonRoom),
                new Kind("Stops reading", Duration.ofSeconds(1), this::stall),
                new Kind("Floods", Duration.ofSeconds(5), this::flood),
                new Kind("Sends too large a message", Duration.ofSeconds(2), this::sendTooMuch),
                new Kind("Never ends its HTTP request", Duration.ofSeconds(1), this::dawdle));
    }

    private void joinAndLeave(int number) throws IOException {
        var player = new Regular(busyRoom(number));
        try (Client unused = player.client()) {
            player.act();
            require(player.lostOrReordered() == 0, "a signal was lost");
        }
    }

    private void dropAndReturn(int number) throws IOException {
        Client first = busyRoom(number).join();
        first.drop();
        try (Client second = busyRoom(number).token(first.token()).join()) {
            require(idOf(first) == idOf(second), "the seat was gone");
        }
    }

    private void dropForGood(int number) throws IOException {
        busyRoom(number).join().drop();
    }

    private void abandonRoom(int number) throws IOException {
        Client client = server.room("room-" + number).join();
        if (number % 2 == 0) {
            client.close();
        } else {
            client.drop();
        }
    }

    private void stall(int number) throws Exception {
        var over = new CompletableFuture<Boolean>();
        var stalling = new MirrorListener() {
            @Override
            public void heard(Object sender, Message signal) {
                if (signal.name().equals("pour")) {
                    over.completeOnTimeout(true, STALL.toSeconds(), TimeUnit.SECONDS)
                            .join();
                }
            }
        };
        Client client = busyRoom(number).httpClient(stallers).listener(stalling).join();
        client.send("pour", "x".repeat(number % 2 == 0 ? 16_000 : 1));
        endOf(client);
    }

    private void flood(int number) throws Exception {
        Client client = busyRoom(number).join();
        for (int i = 0; i < 4000; i++) {
            client.send(Regular.NUMBER, i);
        }
        requireEnd(client, "flood-millis");
    }

    private void sendTooMuch(int number) throws Exception {
        Client client = busyRoom(number).join();
        client.send("pour", "x".repeat(20_000));
        requireEnd(client, "client-message-bytes");
    }

    private void dawdle(int number) throws IOException {
        try (var socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.setSoTimeout(PATIENCE_SECONDS * 1000);
            socket.getOutputStream().write(("GET /r/" + number + " HTTP/1.1\r\n").getBytes(US_ASCII));
            socket.getInputStream().readAllBytes();
        }
    }

    private Client.Builder busyRoom(int number) {
        return server.room(busyRooms.get(number % busyRooms.size()));
    }

    private static int idOf(Client client) {
        return client.view(mirror -> mirror.me().orElseThrow().id());
    }

    private static void requireEnd(Client client, String limit) throws Exception {
        String reason = endOf(client);
        require(reason.contains(limit), reason);
    }

    private static String endOf(Client client) throws Exception {
        try {
            return client.ended().get(PATIENCE_SECONDS, TimeUnit.SECONDS).reason();
        } finally {
            client.drop();
        }
    }

    private static void require(boolean condition, String otherwise) throws IOException {
        if (!condition) {
            throw new IOException(otherwise);
        }
    }
}

package dev.earshot.bench.server;

import dev.earshot.game.internal.Arrival;
import dev.earshot.game.internal.Outside;
import java.util.List;
import java.util.function.Consumer;

/** A client with no socket, who joins in the first frame and says nothing. */
final class OneClient implements Outside {
    private final Consumer<byte[]> messages;
    private boolean joined;

    OneClient(Consumer<byte[]> messages) {
        this.messages = messages;
    }

    @Override
    public List<Arrival> take(int mostMessages) {
        List<Arrival> arrivals = joined ? List.of() : List.of(new Arrival.Connected(1, "bench"));
        joined = true;
        return arrivals;
    }

    @Override
    public void send(int seat, byte[] message) {
        messages.accept(message);
    }
}

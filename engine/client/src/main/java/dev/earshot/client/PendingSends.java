package dev.earshot.client;

import dev.earshot.message.Message;
import dev.earshot.message.MessageType;
import dev.earshot.protocol.internal.ProtocolPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's sends until the game has taken them. Each arrives once, or the listener is told. Guarded by its client. */
final class PendingSends {
    private static final int MAX_WAITING = 10_000;

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Send(MessageType<Message> type, byte[] args) {
        /** These do not outlast a connection: they would be stale, and the game releases the keys of a player who drops. */
        boolean isMomentary() {
            return type.name().equals("key") || type.name().equals("pointer");
        }
    }

    private final MirrorListener listener;
    private final Queue<Send> waiting = new ArrayDeque<>();

    /** Their numbers follow each other, up to {@link #lastNumber}. */
    private final Queue<Send> unconfirmed = new ArrayDeque<>();

    private ProtocolPart.@Nullable Welcome welcome;
    private @Nullable Consumer<ProtocolPart> socket;
    private boolean hasSeat;
    private int generation;
    private int lastNumber;

    PendingSends(MirrorListener listener) {
        this.listener = listener;
    }

    boolean isOpen() {
        return socket != null;
    }

    void send(MessageType<Message> type, byte[] args) {
        var send = new Send(type, args);
        if (socket != null && send.isMomentary()) {
            socket.accept(new ProtocolPart.Input(generation, type.name(), args));
        } else if (socket != null) {
            unconfirmed.add(send);
            socket.accept(new ProtocolPart.Input(generation, type.name(), args, ++lastNumber));
        } else if (waiting.size() < MAX_WAITING && (hasSeat || !send.isMomentary())) {
            waiting.add(send);
        } else {
            tell(List.of(send));
        }
    }

    void confirmUpTo(int lastTaken) {
        while (!unconfirmed.isEmpty() && unconfirmed.size() > lastNumber - lastTaken) {
            unconfirmed.remove();
        }
    }

    /** Sends wait from now until {@link #open}, when the game's signals are known. */
    void welcomed(ProtocolPart.Welcome next) {
        close();
        hasSeat = true;
        ProtocolPart.Welcome last = welcome;
        welcome = next;
        boolean sameSeat = last != null && last.token().equals(next.token());
        if (sameSeat) {
            confirmUpTo(next.lastTaken());
        }
        boolean sameGame = sameSeat && generation == next.generation();
        generation = next.generation();
        lastNumber = next.lastTaken();
        List<Send> neverTaken = drain(unconfirmed);
        if (sameGame) {
            neverTaken.addAll(drain(waiting));
            waiting.addAll(neverTaken);
        } else {
            tell(neverTaken);
        }
    }

    void open(Consumer<ProtocolPart> socket, Mirror game) {
        this.socket = socket;
        var misfits = new ArrayList<Send>();
        for (Send send : drain(waiting)) {
            if (game.takes(send.type())) {
                send(send.type(), send.args());
            } else {
                misfits.add(send);
            }
        }
        tell(misfits);
    }

    void close() {
        socket = null;
        hasSeat = false;
        waiting.removeIf(Send::isMomentary);
    }

    /** A server takes all that a client sent before it {@code left}, but no longer says so. */
    void end(boolean left) {
        close();
        List<Send> sent = drain(unconfirmed);
        tell(left ? List.of() : sent);
        tell(drain(waiting));
    }

    private void tell(List<Send> sends) {
        sends.stream()
                .filter(send -> !send.isMomentary())
                .forEach(send -> listener.undelivered(send.type().decode(send.args())));
    }

    private static List<Send> drain(Queue<Send> queue) {
        var all = new ArrayList<>(queue);
        queue.clear();
        return all;
    }
}

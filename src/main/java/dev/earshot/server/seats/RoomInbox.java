package dev.earshot.server.seats;

import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.common.internal.FairQueue;
import dev.earshot.game.spi.NetworkEvent;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.protocol.internal.ProtocolPart;
import dev.earshot.server.sockets.Connection;
import java.util.ArrayList;
import java.util.List;

/**
 * The messages that wait for a room's frames. They are taken round-robin. Each player is one source and all other rooms
 * together are another, so that a large cluster cannot crowd the players out. Guarded by its {@link Seats}.
 */
final class RoomInbox {
    private sealed interface Entry {}

    private record PlayerEntry(Seat seat, Connection from, ProtocolPart message) implements Entry {}

    private enum RoomsEntry implements Entry {
        INSTANCE
    }

    /** Unbounded: a message that has been read is never dropped. Instead, reading pauses while a seat is full. */
    private final FairQueue<Object, Entry> entries = new FairQueue<>();

    private final FairQueue<String, NetworkEvent> fromRooms = new FairQueue<>();
    private final List<PlayerEntry> echoes = new ArrayList<>();
    private final int maxPerSeat;
    private final int floodMillis;
    private final int maxFromRooms;

    RoomInbox(Limits limits) {
        maxPerSeat = limits.get(Limit.INBOX_PER_SENDER);
        floodMillis = limits.get(Limit.FLOOD_MILLIS);
        maxFromRooms = limits.get(Limit.INBOX);
    }

    /** Returns whether the seat is full, so that reading must pause. */
    boolean add(Seat seat, Connection from, ProtocolPart message) {
        entries.add(seat, new PlayerEntry(seat, from, message));
        if (++seat.waiting < maxPerSeat) {
            return false;
        }
        seat.reading = Seat.Reading.PAUSED;
        seat.millisBehind = Math.max(0, seat.millisBehind);
        return true;
    }

    /** Returns whether there was space. A sending room cannot be paused, so each may fill only half of the queue. */
    boolean add(NetworkEvent.FromRoom signal) {
        String source = signal.room().intern(); // the queue tells sources apart by identity
        if (fromRooms.size() >= maxFromRooms || fromRooms.sizeOf(source) > maxFromRooms / 2) {
            return false;
        }
        fromRooms.add(source, signal);
        entries.add(RoomsEntry.INSTANCE, RoomsEntry.INSTANCE);
        return true;
    }

    void take(int max, int generation, List<NetworkEvent> events) {
        for (Entry entry : entries.take(max)) {
            if (entry instanceof PlayerEntry taken) {
                take(taken, generation, events);
            } else {
                events.addAll(fromRooms.take(1));
            }
        }
    }

    private void take(PlayerEntry taken, int generation, List<NetworkEvent> events) {
        Seat seat = taken.seat;
        seat.waiting--;
        seat.waitingFromEarlier = Math.max(0, seat.waitingFromEarlier - 1);
        if (!(taken.message instanceof ProtocolPart.Input input)) {
            echoes.add(taken);
        } else if (input.generation() == generation) {
            events.add(new NetworkEvent.Input(seat.number, input.signal(), input.args()));
            if (input.number() != 0) {
                seat.lastTaken = input.number();
            }
        }
    }

    /**
     * Once a frame, after {@link #take}. Resumes reading when there is space, and returns false if the player has not
     * caught up in the time allowed. That is counted in frames, so that nobody is blamed for a room that runs no
     * frames.
     */
    boolean applyBackpressure(Seat seat, Connection connection, double frameMillis) {
        if (seat.reading == Seat.Reading.RESUMING && seat.waiting == 0) {
            return true; // it is the network thread that is behind
        }
        if (seat.reading == Seat.Reading.PAUSED && seat.waiting <= maxPerSeat / 2) {
            seat.reading = Seat.Reading.RESUMING;
            connection.resumeReading();
        } else if (seat.reading == Seat.Reading.ON && seat.waiting == 0) {
            seat.millisBehind = -1;
            seat.exempt = false;
        }
        if (seat.millisBehind >= 0 && !seat.exempt) {
            seat.millisBehind += frameMillis;
        }
        return seat.millisBehind <= floodMillis;
    }

    /** Drops a removed seat's messages, which the game would ignore, so that they do not delay the others. */
    void forget(Seat seat) {
        entries.remove(seat);
    }

    void returnEchoes() {
        echoes.forEach(echo -> echo.from.queue(PartCodec.encode(echo.message)));
        echoes.clear();
    }

    int size() {
        return entries.size();
    }
}

package dev.earshot.game.spi;

import dev.earshot.protocol.internal.ProtocolPart;
import java.util.List;

/** Connects a game to its clients and to other rooms. Called on the game's thread, so nothing here may wait. */
public interface GameTransport {
    /** A game with no server. */
    GameTransport NONE = new GameTransport() {};

    /**
     * What step 1 of this frame takes in, with at most {@code maxMessages} of {@link NetworkEvent.Input} and {@link
     * NetworkEvent.FromRoom}. The game handles connections and latency first, then messages, then drops and departures, each
     * in the order given; so one list must not hold a seat's drop and then its return.
     */
    default List<NetworkEvent> take(int maxMessages) {
        return List.of();
    }

    /** The seat's {@link NetworkEvent.Connected} was accepted. Comes before any {@link #send} to that connection. */
    default void seated(int seat) {}

    /**
     * The game has no player in this seat any longer, or never took one: it is full, refused or kicked them, or got bad
     * input.
     */
    default void unseated(int seat, ProtocolPart.Cause cause, String reason) {}

    /** After each step 1: how many seats the game has in all, which is {@code maxPlayers} less the players it has added. */
    default void setCapacity(int seats) {}

    /** A frame's one message for a connected seat, if it has any. Seats may share the array, which must not change. */
    default void send(int seat, byte[] message) {}

    default void toRooms(String signal, byte[] args) {}

    /** The game dropped another room's signal, as it does not know the name or cannot decode the bytes. */
    default void refused(NetworkEvent.FromRoom signal, String reason) {}
}

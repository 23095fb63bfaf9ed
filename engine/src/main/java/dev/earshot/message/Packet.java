package dev.earshot.message;

/** A decoded packet: the id it carried, the name registered for that id, and the message. */
public record Packet(int id, String name, Object message) {}

package dev.earshot.recording.format;

import java.util.HexFormat;

/**
 * An argument of a {@link HostCall}: data, or the means to find an object again. Each kind uses the parts that its
 * comment names, and leaves the others empty.
 *
 * <pre>
 * | kind, 1 byte | type, name | name | number, varint | message, bytes |
 * </pre>
 *
 * @param type the name of a Java class
 * @param message its bytes in hexadecimal, so that equal values are equal
 */
public record HostValue(Kind kind, String type, String name, long number, String message) {
    public static final HostValue NONE = of(Kind.NONE, "", "", 0);

    /** Stored by position, so new ones go last. */
    public enum Kind {
        NONE,
        /** A type and a message. */
        DATA,
        /** The payload's type, and a name. */
        SIGNAL,
        /** A type. */
        CLASS,
        GAME,
        /** The id, as the number. */
        PLAYER,
        /** The id, as the number. */
        ENTITY,
        /** The name under {@code host}. */
        EXPOSED,
        /** A type, and its number among the objects of that type which the host's first subscriptions name. */
        SUBSCRIBED,
        /** A number among the host's posts. */
        POST,
        /** A type, and its number among all other objects of that type. */
        OTHER
    }

    public static HostValue of(Kind kind, String type, String name, long number) {
        return new HostValue(kind, type, name, number, "");
    }

    public static HostValue data(String type, byte[] message) {
        return new HostValue(Kind.DATA, type, "", 0, HexFormat.of().formatHex(message));
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(message);
    }

    @SuppressWarnings("EnumOrdinal") // the golden file holds the order
    void write(Encoder out) {
        out.u8(kind.ordinal());
        out.name(type);
        out.name(name);
        out.varint(number);
        out.bytes(bytes());
    }

    static HostValue read(Decoder in) {
        Kind[] kinds = Kind.values();
        return new HostValue(
                kinds[in.varint(kinds.length - 1)],
                in.name(),
                in.name(),
                in.varint(),
                HexFormat.of().formatHex(in.bytes()));
    }
}

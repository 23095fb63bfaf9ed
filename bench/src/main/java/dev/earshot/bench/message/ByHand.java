package dev.earshot.bench.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.bench.message.Samples.ClientOrientation;
import dev.earshot.bench.message.Samples.Entity;
import dev.earshot.bench.message.Samples.Kind;
import dev.earshot.bench.message.Samples.ServerInfo;
import dev.earshot.bench.message.Samples.State;
import dev.earshot.message.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;

/** The packing code that a careful programmer writes: fixed widths, one array of the exact size, and no checks. */
final class ByHand {
    private static final int ENTITY_BYTES = 20;

    private ByHand() {}

    static Codec<?> codec(Kind kind) {
        return switch (kind) {
            case SERVER_INFO -> Codec.of(ByHand::encodeServerInfo, ByHand::decodeServerInfo);
            case ORIENTATION -> Codec.of(ByHand::encodeOrientation, ByHand::decodeOrientation);
            case STATE -> Codec.of(ByHand::encodeState, ByHand::decodeState);
            default -> throw new IllegalArgumentException("there is no hand-written code for " + kind);
        };
    }

    private static byte[] encodeServerInfo(ServerInfo info) {
        byte[] game = info.gameName().getBytes(UTF_8);
        byte[] world = info.worldName().getBytes(UTF_8);
        return ByteBuffer.allocate(12 + game.length + world.length)
                .putInt(info.playerCount())
                .putInt(info.maxPlayerCount())
                .putShort((short) game.length)
                .put(game)
                .putShort((short) world.length)
                .put(world)
                .array();
    }

    private static ServerInfo decodeServerInfo(byte[] bytes) {
        var in = ByteBuffer.wrap(bytes);
        return new ServerInfo(in.getInt(), in.getInt(), string(in, bytes), string(in, bytes));
    }

    private static String string(ByteBuffer in, byte[] bytes) {
        int length = in.getShort();
        int start = in.position();
        in.position(start + length);
        return new String(bytes, start, length, UTF_8);
    }

    private static byte[] encodeOrientation(ClientOrientation orientation) {
        return ByteBuffer.allocate(8)
                .putFloat(orientation.azimuth())
                .putFloat(orientation.altitude())
                .array();
    }

    private static ClientOrientation decodeOrientation(byte[] bytes) {
        var in = ByteBuffer.wrap(bytes);
        return new ClientOrientation(in.getFloat(), in.getFloat());
    }

    private static byte[] encodeState(State state) {
        var out = ByteBuffer.allocate(6 + ENTITY_BYTES * state.entities().size());
        out.putInt(state.frame()).putShort((short) state.entities().size());
        for (Entity entity : state.entities()) {
            out.putInt(entity.id()).putFloat(entity.x()).putFloat(entity.y());
            out.putFloat(entity.angle()).putInt(entity.health());
        }
        return out.array();
    }

    private static State decodeState(byte[] bytes) {
        var in = ByteBuffer.wrap(bytes);
        int frame = in.getInt();
        int count = in.getShort();
        var entities = new ArrayList<Entity>(count);
        for (int i = 0; i < count; i++) {
            entities.add(new Entity(in.getInt(), in.getFloat(), in.getFloat(), in.getFloat(), in.getInt()));
        }
        return new State(frame, entities);
    }
}

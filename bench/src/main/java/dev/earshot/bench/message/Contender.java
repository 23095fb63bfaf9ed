package dev.earshot.bench.message;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import dev.earshot.bench.message.Samples.Box;
import dev.earshot.bench.message.Samples.Circle;
import dev.earshot.bench.message.Samples.ClientOrientation;
import dev.earshot.bench.message.Samples.Entity;
import dev.earshot.bench.message.Samples.Inventory;
import dev.earshot.bench.message.Samples.Kind;
import dev.earshot.bench.message.Samples.Label;
import dev.earshot.bench.message.Samples.Scene;
import dev.earshot.bench.message.Samples.ServerInfo;
import dev.earshot.bench.message.Samples.Shape;
import dev.earshot.bench.message.Samples.State;
import dev.earshot.message.Codec;
import dev.earshot.message.MessageType;
import java.util.ArrayList;
import java.util.List;
import org.apache.fory.Fory;
import org.apache.fory.config.Language;
import org.apache.fory.logging.LoggerFactory;

/** The codecs, each set up for its fastest and smallest: classes registered, buffers kept, no references tracked. */
public enum Contender {
    EARSHOT("Earshot"),
    EARSHOT_RANGED("Earshot, with ranges"),
    BY_HAND("Hand-written ByteBuffer"),
    KRYO("Kryo"),
    FORY("Fory"),
    PROTOBUF("protobuf-java");

    static final List<Contender> LIBRARIES = List.of(KRYO, FORY, PROTOBUF);

    private static final List<Class<?>> RECORDS = List.of(
            ServerInfo.class,
            ClientOrientation.class,
            Entity.class,
            State.class,
            Circle.class,
            Box.class,
            Label.class,
            Scene.class,
            Inventory.class);

    final String label;

    Contender(String label) {
        this.label = label;
    }

    /** The sample values in this contender's own classes, so that none is charged for converting them. */
    List<?> values(Kind kind) {
        List<Object> values = Samples.values(kind);
        return switch (this) {
            case EARSHOT_RANGED ->
                values.stream().map(MessageType.of(kind.ranged)::fromPlain).toList();
            case PROTOBUF -> values.stream().map(Contender::toProto).toList();
            default -> values;
        };
    }

    @SuppressWarnings("unchecked") // it is given only what values() made
    Codec<Object> codec(Kind kind) {
        Codec<?> codec = switch (this) {
            case EARSHOT -> MessageType.of(kind.plain);
            case EARSHOT_RANGED -> MessageType.of(kind.ranged);
            case BY_HAND -> ByHand.codec(kind);
            case KRYO -> kryo(kind.plain);
            case FORY -> fory(kind.plain);
            case PROTOBUF -> protobuf(toProto(Samples.values(kind).get(0)).getParserForType());
        };
        return (Codec<Object>) codec;
    }

    private static Codec<Object> kryo(Class<?> type) {
        var kryo = new Kryo();
        RECORDS.forEach(kryo::register);
        kryo.register(ArrayList.class);
        var out = new Output(4096);
        var in = new Input();
        return Codec.of(
                value -> {
                    out.reset();
                    kryo.writeObject(out, value);
                    return out.toBytes();
                },
                bytes -> {
                    in.setBuffer(bytes);
                    return kryo.readObject(in, type);
                });
    }

    private static Codec<Object> fory(Class<?> type) {
        LoggerFactory.disableLogging();
        Fory fory = Fory.builder()
                .withLanguage(Language.JAVA)
                .withRefTracking(false)
                .build();
        RECORDS.forEach(fory::register);
        return Codec.of(fory::serializeJavaObject, bytes -> fory.deserializeJavaObject(bytes, type));
    }

    private static Codec<MessageLite> protobuf(Parser<? extends MessageLite> parser) {
        return Codec.of(MessageLite::toByteArray, bytes -> {
            try {
                return parser.parseFrom(bytes);
            } catch (InvalidProtocolBufferException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static MessageLite toProto(Object value) {
        if (value instanceof ServerInfo info) {
            return Proto.ServerInfo.newBuilder()
                    .setPlayerCount(info.playerCount())
                    .setMaxPlayerCount(info.maxPlayerCount())
                    .setGameName(info.gameName())
                    .setWorldName(info.worldName())
                    .build();
        } else if (value instanceof ClientOrientation orientation) {
            return Proto.ClientOrientation.newBuilder()
                    .setAzimuth(orientation.azimuth())
                    .setAltitude(orientation.altitude())
                    .build();
        } else if (value instanceof Scene scene) {
            return Proto.Scene.newBuilder()
                    .addAllShapes(
                            scene.shapes().stream().map(Contender::toProtoShape).toList())
                    .build();
        } else if (value instanceof Inventory inventory) {
            return Proto.Inventory.newBuilder().putAllCounts(inventory.counts()).build();
        }
        var state = Proto.State.newBuilder().setFrame(((State) value).frame());
        for (Entity entity : ((State) value).entities()) {
            state.addEntitiesBuilder()
                    .setId(entity.id())
                    .setX(entity.x())
                    .setY(entity.y())
                    .setAngle(entity.angle())
                    .setHealth(entity.health());
        }
        return state.build();
    }

    /** A variant of one field is that field, which spares protobuf a nested message. */
    private static Proto.Shape toProtoShape(Shape shape) {
        var proto = Proto.Shape.newBuilder();
        if (shape instanceof Circle circle) {
            proto.setRadius(circle.radius());
        } else if (shape instanceof Box box) {
            proto.getBoxBuilder().setWidth(box.width()).setHeight(box.height());
        } else {
            proto.setLabel(((Label) shape).text());
        }
        return proto.build();
    }
}

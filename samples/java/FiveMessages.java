// Five messages, declared in Java and in five-messages.js. Each side decodes the other's bytes.
import static dev.earshot.message.LeafType.STRING;
import static dev.earshot.message.LeafType.U32;
import static dev.earshot.message.LeafType.U8;

import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import dev.earshot.message.Message;
import dev.earshot.message.MessageRegistry;
import dev.earshot.message.MessageType;
import dev.earshot.message.Packet;
import dev.earshot.message.Range;
import dev.earshot.message.Type;
import dev.earshot.message.Width;
import java.nio.file.Path;
import java.util.List;

public class FiveMessages {
    record ServerInfo(@Width(U8) int playerCount, @Width(U8) int maxPlayerCount, String gameName, String worldName) {}

    record UpdateHealth(@Range(min = 0, max = 100) int health) {}

    record ClientOrientation(
            @Range(min = 0, max = 360, step = 0.1) float azimuth,
            @Range(min = -90, max = 90, step = 0.1) float altitude) {}

    static final MessageType<Message> GAME_INFO = MessageType.of(
            "GameInfo",
            Type.composite().field("flags", U32).field("world", STRING).build());

    static final MessageRegistry REGISTRY = new MessageRegistry()
            .register(0, MessageType.of(ServerInfo.class))
            .register(1, GAME_INFO)
            .register(2, MessageType.named("UpdateScore").build(Integer.class))
            .register(3, MessageType.of(UpdateHealth.class))
            .register(4, MessageType.of(ClientOrientation.class));

    // These two stand in for a network.
    static final Signal<byte[]> TO_SCRIPT = Signal.of("toScript", byte[].class);
    static final Signal<byte[]> TO_JAVA = Signal.of("toJava", byte[].class);

    public static void main(String[] args) {
        Object server = new Object();
        try (Game game = Earshot.builder()
                .scripts(Path.of("samples/java/five-messages.js"))
                .build()) {
            game.bus().receive(server, Sender.ANY, TO_JAVA, bytes -> {
                Packet packet = REGISTRY.decode(bytes);
                System.out.println("Java, " + bytes.length + " bytes: " + packet.message());
            });
            game.start();
            // expect: Java, 16 bytes: ServerInfo[playerCount=3, maxPlayerCount=8, gameName=Starfall, worldName=Orion]
            // expect: Java, 8 bytes: GameInfo {flags: 5, world: "Orion"}
            // expect: Java, 3 bytes: 1200
            // expect: Java, 2 bytes: UpdateHealth[health=75]
            // expect: Java, 4 bytes: ClientOrientation[azimuth=271.3, altitude=-12.5]

            Message gameInfo = GAME_INFO.newMessage().set("flags", 2).set("world", "Vega");
            for (Object message : List.of(
                    new ServerInfo(4, 8, "Starfall", "Vega"),
                    gameInfo,
                    1300,
                    new UpdateHealth(60),
                    new ClientOrientation(90.04f, 45))) {
                game.bus().multicast(server, TO_SCRIPT, REGISTRY.encode(message));
            }
            // expect: script, ServerInfo {"playerCount":4,"maxPlayerCount":8,"gameName":"Starfall","worldName":"Vega"}
            // expect: script, GameInfo {"flags":2,"world":"Vega"}
            // expect: script, UpdateScore 1300
            // expect: script, UpdateHealth {"health":60}
            // expect: script, ClientOrientation {"azimuth":90,"altitude":45}
        }
    }
}

package dev.earshot.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.RunningServer;
import dev.earshot.protocol.internal.ProtocolPart;
import dev.earshot.server.keeping.RoomNames;
import dev.earshot.server.rooms.ExpectedMessages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server whose heap a room fills. Each room in turn needs most of the heap, so the one before must have left it. */
class RoomMemoryIT {
    private static final String GAME = """
            import { declareSignal, game } from "earshot";
            declareSignal("say", { from: "clients", args: { text: "string" } });
            declareSignal("said", { to: "clients", args: { who: "string", text: "string" } });
            const hoard = [];
            const objects = (length) => Array.from({ length }, (_, index) => ({ index }));
            const times = (count, act) => { for (let i = 0; i < count; i++) act(); };
            const eachFrame = {
              garbage: () => times(20, () => (hoard[0] = new Float64Array(50_000))),
              steady: () => hoard.length < 20 && hoard.push(objects(10_000)),
              arrays: () => times(2, () => hoard.push(new Float64Array(50_000))),
              gaps: () => times(2, () => hoard.push(new Float64Array(44_000))),
              objects: () => hoard.push(objects(25_000)),
              "one frame"() { for (const local = []; ; ) local.push(new Array(5000).fill(0.5), objects(50)); },
              "too much at once": () => hoard.push(new Float64Array(100_000_000)),
            };
            receive({}, game, "update", () => void eachFrame[game.room]?.());
            receive({}, 0, "say", (text) => multicast(game, "said", "p", text));
            """;

    /** It has room for the script compiler's work too. */
    private static final Map<String, String> SMALL_HEAP = Map.of("_JAVA_OPTIONS", "-Xmx256m");

    @TempDir
    Path folder;

    @Test
    void theRoomThatHoldsTheMostEndsAloneAndIsNamed() throws IOException {
        Games.write(folder.resolve("main.js"), GAME);
        try (var server = RunningServer.process(SMALL_HEAP, "serve", folder)) {
            List<RawClient> others =
                    List.of(RawClient.join(server, "garbage", "p"), RawClient.join(server, "steady", "p"));
            assertEndsAlone(server, "arrays", ExpectedMessages.HEAP_NEARLY_FULL, others);
            assertEndsAlone(server, "gaps", ExpectedMessages.HEAP_NEARLY_FULL, others);
            assertEndsAlone(server, "objects", ExpectedMessages.HEAP_NEARLY_FULL, others);
            assertEndsAlone(server, "one frame", ExpectedMessages.RUNAWAY_FRAME, others);
            assertEndsAlone(server, "too much at once", "memory ran out", others);
        }
    }

    private static void assertEndsAlone(RunningServer server, String room, String reason, List<RawClient> others) {
        assertThat(RawClient.knock(server, room, "p").goodbye().cause()).isEqualTo(ProtocolPart.Cause.FAILED);
        server.await(
                "the reason",
                () -> server.err()
                        .lines()
                        .anyMatch(line -> line.startsWith(RoomNames.label(room)) && line.contains(reason)));
        others.forEach(other -> other.send("say", room).awaitHeard("said p " + room));
    }
}

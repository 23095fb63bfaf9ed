package dev.earshot.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import dev.earshot.fixtures.RunningServer;
import dev.earshot.protocol.internal.ProtocolPart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptStateTest {
    @TempDir
    Path folder;

    @Test
    void eachRoomGetsBackWhatItKeptUpToItsLastPlayersLeaving() {
        List<String> rooms = List.of("lobby", "Lobby", "../up", "界".repeat(64));
        Path kept = folder.resolve("not/there yet");
        try (var server = RunningServer.inProcess("serve", Games.PARLOUR, "--keep", kept)) {
            rooms.forEach(room -> RawClient.join(server, room, "Ann")
                    .send("do", "count", rooms.indexOf(room) + 1)
                    .leave());
            RawClient.join(server, "keeps nothing", "Bob").leave();
            server.awaitStatus("rooms", 0);
        }
        assertThat(kept.toFile().list()).hasSize(rooms.size() + 1).contains(".lock");
        assertThat(kept.resolve("lobby.json")).content().contains("\"lastOut\":\"Ann\"");
        try (var server = RunningServer.inProcess("play", Games.PARLOUR, "--keep", kept)) {
            rooms.forEach(room -> RawClient.join(server, room, "Ann")
                    .send("do", "count", 0)
                    .awaitHeard("told count " + (rooms.indexOf(room) + 1)));
        }
    }

    @Test
    void scriptsHearOfEachOrderlyCloseInTimeToKeep() throws IOException {
        Path game = Games.write(folder.resolve("closing.js"), """
                import { game } from "earshot";
                receive(game, game, "playerJoined", () => game.room === "quits" && game.quit());
                receive(game, game, "earshot:closing", () => (game.kept.closed = [...(game.kept.closed ?? []), game.players.length]));
                """);
        Path kept = folder.resolve("kept");
        try (var server = RunningServer.inProcess("serve", game, "--keep", kept)) {
            RawClient.join(server, "empties", "Ann").leave();
            RawClient.knock(server, "quits", "Bob").goodbye();
            server.awaitStatus("rooms", 0);
            RawClient.join(server, "main", "Cy");
        }
        assertThat(Outcome.earshot("run", game, "--keep", kept).status()).isZero();
        assertThat(kept.resolve("empties.json")).content().contains("\"closed\":[0]");
        assertThat(kept.resolve("quits.json")).content().contains("\"closed\":[1]");
        assertThat(kept.resolve("main.json")).content().contains("\"closed\":[1,0]");
    }

    @Test
    void aDamagedFileKeepsItsRoomClosedUntilItIsMended() throws IOException {
        String whole = "{\"format\":\"earshot-kept\",\"version\":1,\"kept\":{\"count\":41}}";
        Path file = Games.write(folder.resolve("main.json"), whole.substring(0, 50));
        try (var server = RunningServer.inProcess("serve", Games.PARLOUR, "--keep", folder)) {
            ProtocolPart.Goodbye refusal =
                    RawClient.knock(server, "main", "Ann").goodbye();
            assertThat(refusal.cause()).isEqualTo(ProtocolPart.Cause.FAILED);
            assertThat(refusal.reason()).doesNotContain(folder.toString());
            server.awaitOutput(file + ": not whole JSON at line 1 column 51");
            RawClient.join(server, "other", "Bob");
            assertThat(file).hasContent(whole.substring(0, 50));

            Games.write(file, whole);
            RawClient.join(server, "main", "Ann").send("do", "count", 1).awaitHeard("told count 42");
        }
    }
}

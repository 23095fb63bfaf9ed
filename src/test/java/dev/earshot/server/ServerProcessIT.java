package dev.earshot.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.RunningServer;
import dev.earshot.protocol.internal.ProtocolPart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What takes a process of its own: signals, scripts that are left hanging, and the browser. */
@DisabledOnOs(OS.WINDOWS)
class ServerProcessIT {
    @TempDir
    Path folder;

    @Test
    void whatIsKeptSurvivesAKillAndSigtermTellsThePlayers() throws IOException {
        try (var server = RunningServer.process("serve", Games.PARLOUR, "--keep", folder)) {
            RawClient.join(server, "main", "Ann").send("do", "count", 5);
            server.await("the save", () -> folder.resolve("main.json").toFile().exists());
            assertThat(RunningServer.refusal("serve", Games.PARLOUR, "--keep", folder))
                    .containsExactly("earshot: " + folder
                            + ": another Earshot is keeping its rooms here; allowed: a folder for each");
            server.kill();
        }
        try (var server = RunningServer.process("serve", Games.PARLOUR, "--keep", folder)) {
            RawClient ann =
                    RawClient.join(server, "main", "Ann").send("do", "count", 1).awaitHeard("told count 6");
            RawClient speechless = new RawClient(server, "main");
            assertThat(server.stop()).isZero();
            assertThat(ann.goodbye().cause()).isEqualTo(ProtocolPart.Cause.SHUTTING_DOWN);
            assertThat(speechless.goodbye().cause()).isEqualTo(ProtocolPart.Cause.SHUTTING_DOWN);
            assertThat(server.err()).contains("\"Ann\" left: the server is shutting down (0 connected)");
        }
        assertThat(folder.resolve("main.json")).content().contains("\"count\":6");
    }

    @Test
    void roomsThatHangHoldUpNeitherOtherRoomsNorTheEnd() throws IOException {
        var twoCores = Map.of("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=2");
        try (var server = RunningServer.process(twoCores, "serve", Games.PARLOUR)) {
            RawClient loading = RawClient.knock(server, "hangs loading", "p");
            List<RawClient> hung = IntStream.range(0, 2)
                    .mapToObj(i -> RawClient.join(server, "hung " + i, "p"))
                    .toList();
            hung.forEach(peer -> peer.send("do", "hang", 0));
            server.await(
                    "both to hang",
                    () -> server.out().lines().filter("hanging"::equals).count() == 2);

            RawClient.join(server, "good", "Good").send("say", "fine").awaitHeard("said Good fine");
            assertThat(server.status().get("rooms").getAsInt()).isEqualTo(4);
            assertThat(server.stop()).isZero();
            assertThat(List.of(loading, hung.get(0), hung.get(1)))
                    .allMatch(peer -> peer.goodbye().cause() == ProtocolPart.Cause.SHUTTING_DOWN);
        }
    }

    @Test
    void aRoomThatRecursesThroughItsOwnOverflowsEndsAlone() throws IOException {
        try (var server = RunningServer.process("serve", Games.PARLOUR, "--script-timeout=5")) {
            RawClient good = RawClient.join(server, "good", "Good");
            RawClient deep = RawClient.join(server, "deep", "p").send("do", "recurse", 0);
            assertThat(deep.goodbye().cause()).isEqualTo(ProtocolPart.Cause.FAILED);
            server.awaitOutput("after running for 5 s");
            good.send("say", "fine").awaitHeard("said Good fine");
            RawClient.join(server, "deep", "Next");
        }
    }

    @Test
    void playOpensTheBrowserAtItsAddress() throws IOException {
        Path opened = folder.resolve("opened");
        Path browser = Games.write(
                folder.resolve("my browser"), "#!/bin/sh\necho \"$1\" > \"$0.new\" && mv \"$0.new\" '" + opened + "'");
        assertThat(browser.toFile().setExecutable(true)).isTrue();
        try (var server = RunningServer.process(Map.of("BROWSER", browser.toString()), "play", Games.PARLOUR)) {
            server.await("the browser", () -> opened.toFile().exists());
            assertThat(opened).hasContent(server.address().toString());
            assertThat(server.out().lines()).containsExactly("Parlour is at " + server.address());
        }
    }
}

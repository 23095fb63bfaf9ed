package dev.earshot.samples;

import static dev.earshot.fixtures.Outcome.ROOT;
import static dev.earshot.fixtures.Outcome.earshot;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.client.Client;
import dev.earshot.client.MirroredEntity;
import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.NatsServer;
import dev.earshot.fixtures.Outcome;
import dev.earshot.fixtures.RunningServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A match of Breakout outlasts a server that gets SIGTERM. The game's own tests check the timers to the frame. */
@DisabledOnOs(OS.WINDOWS)
class BreakoutSavingIT {
    private static final Path GAME = ROOT.resolve("samples/breakout");

    @TempDir
    Path folder;

    @Test
    void itGoesOnAfterARestartAndBothRunsReplay() throws Exception {
        Path recordings = Files.createDirectory(folder.resolve("recordings"));
        Object[] serve = {"serve", GAME, "--keep", folder.resolve("kept"), "--record", recordings.resolve("match.rec")};
        List<String> scene;
        try (var first = RunningServer.process(serve)) {
            scene = playUntilStopped(first);
        }
        try (var second = RunningServer.inProcess(serve)) {
            assertGoesOn(second, scene);
        }
        try (Stream<Path> files = Files.list(recordings)) {
            assertThat(files.map(file -> earshot("replay", file)))
                    .extracting(Outcome::status)
                    .containsExactly(0, 0);
        }
    }

    @Test
    void itGoesOnAtTheOtherServerOfACluster() throws Exception {
        try (var nats = new NatsServer(folder, "");
                var first = RunningServer.process("serve", GAME, "--nats", nats.url());
                Client opener = join(first, "Bob");
                var second = RunningServer.inProcess("serve", GAME, "--nats", nats.url())) {
            assertGoesOn(second, playUntilStopped(first));
            assertThat(opener.ended()).isDone();
        }
    }

    private static Client join(RunningServer server, String name) throws Exception {
        return Client.to(server.page("main")).name(name).join();
    }

    /** Returns what the player saw last. The match is paused, so that this is what was saved. */
    private static List<String> playUntilStopped(RunningServer server) throws Exception {
        try (Client ann = join(server, "Ann")) {
            ann.send("key", "Space", true);
            Await.until("a brick is broken", () -> scene(ann).toString().matches(".*Ann [1-9].*"));
            ann.send("key", "Escape", true);
            ann.echo().get(60, SECONDS);
            assertThat(server.stop()).as(server.err()).isZero();
            ann.ended().get(60, SECONDS);
            return scene(ann);
        }
    }

    private static void assertGoesOn(RunningServer server, List<String> scene) throws Exception {
        try (Client ann = join(server, "Ann")) {
            Await.until("the match is shown", () -> !scene(ann).isEmpty());
            assertThat(scene(ann)).anyMatch(entity -> entity.startsWith("ball")).isEqualTo(scene);
            ann.send("menuChosen", "resume");
            Await.until("the ball flies", () -> !scene(ann).equals(scene));
        }
        assertThat(server.stop()).as(server.err()).isZero();
    }

    private static List<String> scene(Client client) {
        return client.view(mirror ->
                mirror.entities().stream().map(BreakoutSavingIT::describe).toList());
    }

    private static String describe(MirroredEntity entity) {
        return entity.template() + entity.components().stream().map(entity::get).toList();
    }
}

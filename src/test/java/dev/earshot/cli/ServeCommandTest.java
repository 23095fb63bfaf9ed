package dev.earshot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.cli.options.ServerOptions;
import dev.earshot.cli.terminal.QueuedTerminal;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.fixtures.RunningServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServeCommandTest {
    private static final String HANGS = "receive({ update() { for (;;); } }, 0, 'update');";

    @TempDir
    Path folder;

    private Path game(String code) throws IOException {
        return Files.writeString(folder.resolve("game.js"), code);
    }

    @Test
    void printsItsAddressOnLoopbackAndNothingOfTheDryRun() throws IOException {
        Path game = game("import { game } from 'earshot'; game.configure({ title: 'Quiz' }); console.log('loaded');");
        try (var server = RunningServer.inProcess("serve", game)) {
            assertThat(server.stop()).isZero();
            assertThat(server.out()).matches("Quiz is at http://127\\.0\\.0\\.1:\\d+/\\R");
        }
    }

    @Test
    void aLongWarmUpIsAnnouncedAndEndsWhenItsTimeIsUp() throws IOException {
        Path game = game(HANGS);
        try (var server = RunningServer.inProcess("serve", game, "--warm-up", 3)) {
            assertThat(server.err()).contains("earshot: warming up, for at most 3 s; --warm-up sets how long");
            assertThat(server.status().get("rooms").getAsInt()).isZero();
        }
        try (var server = RunningServer.inProcess("serve", game, "--warm-up", 0)) {
            assertThat(server.err()).doesNotContain("warming up");
        }
    }

    @Test
    void aSignalEndsTheWarmUpAndTheServerNeverOpens() throws IOException {
        try (var server = RunningServer.starting(Map.of(), "serve", game(HANGS), "--warm-up", 600)) {
            server.awaitOutput("warming up");
            assertThat(server.stop()).isZero();
            assertThat(server.out()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve", "play"})
    void aPortInUseGetsOneLine(String command) throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(RunningServer.refusal(command, game(""), "--port", taken.getLocalPort()))
                    .singleElement()
                    .asString()
                    .startsWith("earshot: port " + taken.getLocalPort() + " is in use");
        }
    }

    @Test
    void playTakesAnotherPortWhenTheUsualOneIsInUse() throws IOException {
        try (var taken = holdTheUsualPort();
                var server = RunningServer.withJust("play", game("").toString(), "--no-open")) {
            assertThat(server.address().getPort()).isNotEqualTo(taken.getLocalPort());
            assertThat(server.status().get("rooms").getAsInt()).isZero();
        }
    }

    private static ServerSocket holdTheUsualPort() throws IOException {
        try {
            return new ServerSocket(ServerOptions.DEFAULT_PORT, 1, InetAddress.getLoopbackAddress());
        } catch (BindException inUse) {
            return Assumptions.abort("another program has the usual port");
        }
    }

    @Test
    void serveNeedsAGameThatLoadsAndPlayOneThatExists() throws IOException {
        assertThat(RunningServer.refusal("serve", game("\nnoSuchThing();")).get(0))
                .startsWith("game.js:2");
        assertThat(RunningServer.refusal("play", folder.resolve("nowhere")).get(0))
                .contains("no such file or folder");
    }

    @ParameterizedTest
    @CsvSource({
        "--port, 65536",
        "--port, http",
        "--host, ''",
        "--keep, ''",
        "--warm-up, 601",
        "--public-url, play.example",
        "--public-url, ftp://play.example",
        "--public-url, https://play.example/game"
    })
    void aBadValueIsToldWhatIsAllowed(String option, String value) throws IOException {
        assertThat(RunningServer.refusal("serve", game(""), option, value).get(0))
                .startsWith("earshot: " + option + " is \"" + value + "\"; allowed: ");
    }

    @Test
    void aConsoleThatIsNotReadHoldsNobodyUp() {
        var reading = new CompletableFuture<Void>();
        var err = new ByteArrayOutputStream();
        var out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                reading.join();
                super.write(bytes, offset, length);
            }
        };
        String line = "x".repeat(1 << 20);
        try (var queue = new QueuedTerminal(new Terminal(out, err, status -> {}), false)) {
            for (int i = 0; i < 20; i++) {
                queue.terminal().out().println(line);
            }
            reading.complete(null);
        }
        assertThat(out.toString(UTF_8).lines().map(String::length)).hasSize(16).containsOnly(line.length());
        assertThat(err.toString(UTF_8)).contains("4 lines were left out");
    }
}

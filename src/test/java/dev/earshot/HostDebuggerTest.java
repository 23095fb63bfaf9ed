package dev.earshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.bus.Signal;
import dev.earshot.common.Limit;
import dev.earshot.fixtures.DevTools;
import dev.earshot.game.Game;
import dev.earshot.game.LoadException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostDebuggerTest {
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final Earshot.Builder builder = Earshot.builder().output(lines::add).errorOutput(lines::add);

    @BeforeEach
    void writeGame(@TempDir Path folder) throws IOException {
        builder.scripts(Files.writeString(folder.resolve("main.js"), """
                receive({}, 0, "hit", (force) => {
                  debugger;
                  console.log("hit", force);
                });
                """));
    }

    private static void hit(Game game) {
        try (game) {
            game.start();
            game.bus().multicast(game, Signal.of("hit", Integer.class), 7);
        }
    }

    /** A script time of a millisecond would end the game at any pause. */
    @Test
    void aHostWaitsForTheDebuggerAndStopsInAReceiver() throws Exception {
        Game game = builder.inspectAndWait(0).limit(Limit.SCRIPT_MILLIS, 1).build();
        var played = CompletableFuture.runAsync(() -> hit(game), work -> new Thread(work).start());
        try (var tools = new DevTools(lines.get(0))) {
            assertThat(tools.nextPause().place()).isEqualTo("paused.js:2");
            tools.resume();
            assertThat(tools.evaluate(tools.nextPause(), "force")).isEqualTo("7");
            tools.resume();
            played.get(90, TimeUnit.SECONDS);
        }
        assertThat(lines).endsWith("hit 7");
    }

    @Test
    void otherwiseItPlaysAtOnceAndHoldsItsPortUntilItCloses() {
        Game game = builder.inspect(0).build();
        URI address = DevTools.addressIn(lines.get(0));
        builder.inspect(address.getPort());
        assertThatThrownBy(builder::build)
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("cannot listen on port " + address.getPort());
        var elsewhere = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address.resolve("/other"), new WebSocket.Listener() {});
        assertThatThrownBy(elsewhere::join).hasMessageContaining("WebSocketHandshakeException");
        hit(game);
        hit(builder.build());
        assertThat(lines).filteredOn("hit 7"::equals).hasSize(2);
    }
}

package dev.earshot.cli;

import static dev.earshot.cli.Outcome.earshot;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.browser.Chromium;
import dev.earshot.browser.Tab;
import dev.earshot.client.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Recordings and reloads of games with real players. */
class RecordedPlayTest {
    private static final String RACE = """
            import { declareSignal, game, spawn } from "earshot";
            declareSignal("cheer", { to: "player", args: { steps: "u8" } });
            class Runner {
              steps = 0;
              constructor(player) {
                this.player = player;
                this.at = spawn("runner", { Label: { text: "%s" } }, { owner: player }).get("Position");
                receive(this, player, "key");
              }
              key(code, down) {
                if (!down) return;
                this.at.x += %d + Math.floor(Math.random() * 9);
                this.player.send("cheer", this.steps += %d);
                console.log(`${game.room} ${game.frame}: ${this.player.name} is at ${this.at.x}, step ${this.steps}.`);
              }
            }
            receive({ playerJoined: (player) => new Runner(player) }, game, "playerJoined");
            """;

    @TempDir
    Path game;

    private Path file;

    @BeforeEach
    void makeGame() throws IOException {
        file = game.resolve("race.rec");
        Files.writeString(Files.createDirectories(game.resolve("templates")).resolve("runner.xml"), """
                <templates>
                  <template name="runner"><component type="Position"/><component type="Label" text=""/></template>
                </templates>
                """);
        save("first", 10, 1);
    }

    @Test
    void eachRoomHasAFileThatSurvivesAKill() throws IOException {
        Path attic = game.resolve("race-Attic%201.rec");
        try (var server = Served.process("serve", game, "--record", file);
                Client ann = Client.to(server.page("main")).name("Ann").join();
                Client bob = Client.to(server.page("Attic 1")).name("Bob").join()) {
            for (Client client : List.of(ann, bob)) {
                client.send("key", "KeyD", true);
                client.echo().join();
            }
            server.awaitOutput("Ann is at");
            server.awaitOutput("Bob is at");
            server.awaitOutput("recording room \"Attic 1\" to " + attic);
            server.await("the keys to be on disk", () -> holds(file, "cheer") && holds(attic, "cheer"));
            server.kill();
            for (Path each : List.of(file, attic)) {
                Outcome replayed = earshot("replay", each);
                assertThat(replayed.lines()).singleElement().isIn(steps(server));
                assertThat(replayed.err()).contains("was cut short");
                assertThat(replayed.status()).isZero();
            }
        }
        save("first", 10, 2);
        assertThat(earshot("replay", attic).err()).contains("recorded: cheer(1) to player 1", "cheer(2) to player 1");
    }

    @Nested
    class InABrowser {
        @RegisterExtension
        static final Chromium chromium = new Chromium();

        @Test
        void twoPlayersReplayIdenticallyUntilARuleChanges() throws IOException {
            List<String> played;
            try (var server = Served.inProcess("play", game, "--record", file)) {
                List<Tab> tabs = List.of(open(server, "Ann"), open(server, "Bob"));
                for (int step = 1; step <= 3; step++) {
                    tabs.forEach(tab -> tab.press("d"));
                    int expected = 2 * step;
                    server.await("both steps", () -> steps(server).size() == expected);
                    tabs.get(1).reload();
                    tabs.get(1).until("earshot.game.me");
                }
                played = steps(server);
            }
            Outcome same = earshot("replay", file);
            assertThat(same.lines()).isEqualTo(played);
            assertThat(same.err()).doesNotContain("cut short");
            assertThat(same.status()).isZero();

            save("first", 20, 1);
            String[] first = played.get(0).split("[ :,]+", -1);
            Outcome changed = earshot("replay", file);
            assertThat(changed.complaints())
                    .containsExactly(
                            "earshot: frame " + first[1] + " differs: Position.x of entity "
                                    + (first[2].equals("Ann") ? 1 : 2) + " (runner)",
                            "    recorded: " + first[5],
                            "    now:      " + (Integer.parseInt(first[5]) + 10),
                            "    changed files: main.js");
            assertThat(changed.status()).isEqualTo(1);
        }

        @Test
        void thePageShowsABadSaveForgetsItAtAGoodOneAndFollowsItsOwnFiles() throws IOException {
            try (var server = Served.inProcess("play", game)) {
                Tab tab = open(server, "Ann");
                Editor.save(game.resolve("main.js"), "\nnothing();");
                tab.untilShown("main.js:2");
                tab.press("d");
                server.awaitOutput("step 1.");
                save("second", 10, 1);
                tab.until("earshot.entities('Label')[0].get('Label').text === 'second'");
                assertThat(tab.text()).doesNotContain("main.js");

                Path client = Files.createDirectory(game.resolve("client"));
                Editor.save(client.resolve("main.js"), "document.body.append('from the client folder');");
                tab.untilShown("from the client folder");
                tab.until("earshot.game.me.name === 'Ann' && earshot.game.players.length === 1");
            }
        }

        private Tab open(Served server, String name) {
            Tab tab = chromium.open(server.address() + "?name=" + name);
            tab.until("earshot.game.me");
            return tab;
        }
    }

    private static List<String> steps(Served server) {
        return server.out().lines().filter(line -> line.contains(", step ")).toList();
    }

    private static boolean holds(Path recording, String name) {
        try {
            return Files.readString(recording, ISO_8859_1).contains(name);
        } catch (IOException notYet) {
            return false;
        }
    }

    private void save(String label, int stride, int count) throws IOException {
        Editor.save(game.resolve("main.js"), RACE.formatted(label, stride, count));
    }
}

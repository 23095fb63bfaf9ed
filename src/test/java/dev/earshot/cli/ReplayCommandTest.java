package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.cli.terminal.ProgressLine;
import dev.earshot.cli.terminal.Terminal;
import dev.earshot.fixtures.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run --record} and {@code replay}. */
class ReplayCommandTest {
    private static final String PRELUDE = """
            import { adjust, declareSignal, defineComponent, destroy, game, list, mapOf, spawn, union } from "earshot";
            const log = console.log, send = (...args) => multicast(game, ...args);
            const on = (signal, handler) => receive({}, 0, signal, handler);
            const at = (frame, act) => on("update", () => { if (game.frame === frame) act(); });
            defineComponent("Bag", class { spots = [{ x: 1, y: 2 }]; loot = new Map([[1, { kind: "ore" }], [2, { kind: "ore" }]]); }, { replicate: { spots: list("vec2"), loot: mapOf("u8", union({ ore: {}, gem: {} })) } });
            let ship;
            on("start", () => { ship = spawn("ship"); });
            """;

    @TempDir
    Path folder;

    private Path game;
    private Path file;

    @BeforeEach
    void makeFolders() throws IOException {
        game = folder.resolve("my game");
        file = folder.resolve("a.rec");
        Files.writeString(Files.createDirectories(game.resolve("templates")).resolve("ship.xml"), """
                <templates><template name="ship"><component type="Position"/><component type="Bag"/></template></templates>
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            send("a", 1) | send("a", 2) | frame 0 differs: send 1 of the frame, "a", differs in argument 1 | a(1) | a(2)
            at(2, () => send("a", 1, 0)) | at(2, () => send("a", 1, -0)) | frame 2 differs: send 2 of the frame, "a", differs in argument 2 | a(1, 0) | a(1, -0)
            send("a", 1n, null) | send("a", 1, undefined) | "a", differs in argument 1 | a(1n, null) | a(1, undefined)
            send("a", "s") | send("a", new String("s"), NaN) | "a", differs in argument 1 | a("s") | a(<object>, NaN)
            send("a", "x".repeat(999) + 1) | send("a", "x".repeat(999) + 2) | "a", differs in argument 1 | ... (1000 characters | ... (1000 characters
            at(1, () => send("a")) | at(2, () => send("a")) | frame 1 differs: send 2 of the frame, "a", is missing | a() | no further send
            on("a", (n) => n - 2); adjust(game, "a", 9) | on("a", (n) => n - 3); adjust(game, "a", 9) | send 2 of the frame, "a answered", differs in argument 1 | (7) | (6)
            send("b") | send("a"); send("b") | frame 0 differs: send 1 of the frame, "a", is extra | b() | a()
            send("a"); send("b") | send("b"); send("a") | send 1 of the frame, is another signal | a() | b()
            at(3, () => game.quit()) | at(2, () => game.quit(4)) | frame 2 differs: how it ends | the game goes on | game.quit(4)
            at(3, () => game.quit()) | at(3, () => {}) | frame 3 differs: how it ends | game.quit(0) | the game goes on
            at(2, () => {}) | at(2, () => nothing()) | frame 2 differs: whether an error is reported | no error | an error
            at(2, () => ship.get("Position").x = 0.1) | at(2, () => ship.get("Position").x = 0.2) | frame 2 differs: Position.x of entity 1 (ship) | 0.1 | 0.2
            at(2, () => {}) | at(2, () => ship.get("Position").y = 5) | frame 2 differs: Position.y of entity 1 (ship) | 0 | 5
            at(2, () => ship.get("Bag").spots[0].y++) | at(2, () => {}) | frame 2 differs: Bag.spots[0].y of entity 1 (ship) | 3 | 2
            at(2, () => ship.get("Bag").loot.get(2).kind = "gem") | at(2, () => {}) | frame 2 differs: Bag.loot[1][1].kind of entity 1 (ship) | "gem" | "ore"
            at(2, () => { const { loot } = ship.get("Bag"); loot.delete(1); loot.set(1, { kind: "ore" }); }) | at(2, () => {}) | frame 2 differs: Bag.loot[0][0] of entity 1 (ship) | 2 | 1
            at(2, () => destroy(ship)) | at(2, () => send("destroyed")) | frame 2 differs: entity 1 | "ship" is removed | "ship" lives on
            at(2, () => send("spawned")) | at(2, () => spawn("ship")) | frame 2 differs: entity 2 | "ship" is not spawned | "ship" is spawned
            """)
    void theFirstDifferenceIsNamedWithBothValues(String before, String after, String what, String was, String is)
            throws IOException {
        record(before);
        write(after);
        Outcome outcome = earshot("replay", file);
        List<String> last = outcome.complaints();
        last = last.subList(last.size() - 4, last.size());
        assertThat(last.get(0)).endsWith(what);
        assertThat(last.get(1)).startsWith("    recorded: ").contains(was);
        assertThat(last.get(2)).startsWith("    now:      ").contains(is);
        assertThat(last.get(3)).isEqualTo("    changed files: main.js");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void loggingListeningAndOtherObjectsAreNoDifference() throws IOException {
        String sticky = "declareSignal('a', { sticky: true }); ";
        record(sticky + "send('a', { n: 1 }, NaN); at(1, () => {});");
        write(sticky + "send('a', [2], 0 / 0); on('a', () => log('heard')); at(1, () => log('debugging'));");
        Outcome outcome = earshot("replay", file);
        assertThat(outcome.lines()).containsExactly("heard", "debugging");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void aRunWithErrorsRestartsAndAQuitCodeReplaysWithStatus0() throws IOException {
        Outcome run = record("""
                log(game.id, Math.random(), game.kept.lives);
                at(1, () => { throw new Error("oops"); });
                at(2, () => { game.kept.lives = 2; game.restart(); });
                at(4, () => game.quit(9));
                """, "--seed", 77);
        assertThat(run.status()).isEqualTo(9);
        Outcome replayed = earshot("replay", file, Files.move(game, folder.resolve("renamed")));
        assertThat(replayed.out()).isEqualTo(run.out());
        assertThat(replayed.complaints()).containsAll(run.complaints());
        assertThat(replayed.status()).isZero();
    }

    @Test
    void aHangReplaysUnderItsRecordedLimitAndItsCureIsADifference() throws IOException {
        write("at(2, () => send('spin', 0))");
        earshot(
                "run",
                game,
                "--frames",
                2,
                "--record",
                file.resolveSibling("cold.rec")); // the timed load must not be a cold one
        assertThat(record("at(2, () => { for (let i = 0; ; i++) send('spin', i); })", "--script-timeout", 3)
                        .status())
                .isEqualTo(1);
        Outcome replayed = earshot("replay", file);
        assertThat(replayed.err()).contains("after running for 3 s");
        assertThat(replayed.status()).isZero();
        write("at(2, () => send('spin', 0))");
        assertThat(earshot("replay", file, "--script-timeout", 60).err())
                .contains("frame 2 differs: how it ends", "recorded: the game is stopped by an error");
    }

    @Test
    void sendsBeyondThoseStoredStillCount() throws IOException {
        String flood = "at(1, () => { for (let i = 0; i < 100_010; i++) send('a', i === 100_005 ? %d : 0); })";
        record(flood.formatted(1), "--script-timeout", 120);
        write(flood.formatted(2));
        assertThat(earshot("replay", file).err())
                .contains("frame 1 differs: the sends after the first 100000", "recorded: 11 sends, digest");
    }

    @Test
    void recordingRunsNoneOfTheGamesCode() throws IOException {
        Files.writeString(game.resolve("templates/spy.xml"), """
                <templates><template name="spy">
                  <component type="Sly"/><component type="Masked"/><component type="Bag"/>
                </template></templates>
                """);
        Outcome outcome = record("""
                const traps = new Proxy({}, { get: (_, trap) => (...args) => (log(trap), Reflect[trap](...args)) });
                const sly = { get x() { log("getter"); return 1; }, y: 1, toString() { log("toString"); },
                  valueOf() { log("valueOf"); }, toJSON() { log("toJSON"); } };
                let masked = false;
                defineComponent("Sly", class { get n() { log("field"); return 1; } }, { replicate: { n: "u8" } });
                defineComponent("Masked", class { n = 1; constructor() {
                  return new Proxy(this, new Proxy({}, { get: (_, trap) => masked ? traps[trap] : undefined }));
                } }, { replicate: { n: "u8" } });
                at(1, () => {
                  send("a", sly, new Proxy({}, traps), new Proxy(() => {}, traps), 4);
                  spawn("spy").get("Bag").spots = new Proxy([], traps);
                  masked = true;
                });
                at(5, () => { Array.prototype.slice = () => log("slice"); send("a", 1); });
                at(2, () => { ship.get("Bag").spots = [sly]; ship.get("Position").x = new Proxy({}, traps); });
                """);
        assertThat(outcome).isEqualTo(earshot("run", game, "--frames", 5));
        assertThat(earshot("replay", file).out()).isEqualTo(outcome.out()).doesNotContain("getter", "field");
    }

    @Test
    void findsAGameThatWasMovedWithItsRecording(@TempDir Path elsewhere) throws IOException {
        record("log('here')");
        Files.move(game, elsewhere.resolve(game.getFileName()));
        Path moved = Files.copy(file, elsewhere.resolve("b.rec"));
        assertThat(earshot("replay", moved).lines()).containsExactly("here");
        assertThat(earshot("replay", file).err()).contains("no longer at " + game, "earshot replay FILE GAME");
    }

    @Test
    void aCutFileReplaysItsWholeFramesAndADamagedOneIsAnError() throws IOException {
        record("on('update', () => log(game.frame))");
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(whole, whole.length - 20));
        Outcome cut = earshot("replay", file);
        assertThat(cut.lines()).containsExactly("1", "2", "3", "4");
        assertThat(cut.err()).contains(file + " was cut short, as by a crash; its last whole frame is 4");
        assertThat(cut.status()).isZero();

        whole[whole.length - 20] ^= 1;
        Files.write(file, whole);
        assertRefused(earshot("replay", file), file + ": damaged after frame 4: a checksum is wrong");
    }

    @Test
    void whatIsNoRecordingOrANewerOneIsRefusedByName() throws IOException {
        assertRefused(earshot("replay", file), file + ": no such file");
        assertRefused(earshot("replay", game), game + ": this is a folder");
        assertRefused(earshot("replay", Files.createFile(file)), file + ": empty, so not a recording");
        record("");
        assertRefused(earshot("replay", game.resolve("main.js")), "main.js: not a recording");
        assertRefused(earshot("replay", file, "--seed", 1), "unknown option \"--seed\"");
        assertRefused(earshot("replay"), "FILE");
        write("syntax error");
        assertRefused(earshot("replay", file), "main.js:8");
        byte[] newer = Files.readAllBytes(file);
        newer[9] = 3;
        assertRefused(
                earshot("replay", Files.write(file, newer)),
                file + ": recorded by a newer Earshot, in format version 3; allowed: versions up to 2");
    }

    @Test
    void nothingIsOverwrittenAndAGameThatDoesNotLoadLeavesNoFile() throws IOException {
        assertThat(record("syntax error").status()).isEqualTo(2);
        assertThat(file).doesNotExist();
        Files.writeString(file, "precious");
        assertRefused(record(""), file + ": this file exists, and is not overwritten");
        assertThat(file).hasContent("precious");
        assertRefused(earshot("run", game, "--record", folder), "this is a folder");
        assertRefused(earshot("run", game, "--record", folder.resolve("no/a.rec")), "no such folder");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskStopsTheRecordingAndNotTheGame() throws IOException {
        write("at(30_000, () => { log('done'); game.quit(); })");
        Outcome outcome = earshot("run", game, "--record", "/dev/full");
        assertThat(outcome.lines()).containsExactly("done");
        assertThat(outcome.complaints())
                .singleElement()
                .asString()
                .matches("earshot: /dev/full: the recording has stopped \\(.+\\); the game goes on");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void progressShowsAfterASecondOnAScreenAndGivesWayToOutput() {
        for (boolean visible : new boolean[] {true, false}) {
            var screen = new ByteArrayOutputStream();
            var clock = new AtomicLong();
            try (var progress = new ProgressLine(new Terminal(screen, screen, status -> {}), visible, clock::get)) {
                progress.reached(1, 0.1);
                clock.set(1_000_000_000);
                progress.reached(2, 0.25);
                progress.reached(3, 0.5);
                progress.terminal().out().append("log\n").flush();
            }
            String line = "\rreplaying: frame 2, 25%\r" + " ".repeat(23) + "\r";
            assertThat(screen.toString(UTF_8)).isEqualTo((visible ? line : "") + "log\n");
        }
    }

    private static void assertRefused(Outcome outcome, String text) {
        assertThat(outcome.err()).contains(text);
        assertThat(outcome.status()).isEqualTo(2);
    }

    private void write(String script) throws IOException {
        Files.writeString(game.resolve("main.js"), PRELUDE + script);
    }

    private Outcome record(String script, Object... options) throws IOException {
        write(script);
        Object[] words = Arrays.copyOf(new Object[] {"run", game, "--frames", 5, "--record", file}, 6 + options.length);
        System.arraycopy(options, 0, words, 6, options.length);
        return earshot(words);
    }
}

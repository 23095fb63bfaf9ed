package dev.earshot.recording;

import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.bus.Bus;
import dev.earshot.bus.Question;
import dev.earshot.bus.Signal;
import dev.earshot.entity.Entity;
import dev.earshot.entity.SpawnOptions;
import dev.earshot.fixtures.Outcome;
import dev.earshot.game.Game;
import dev.earshot.game.Player;
import dev.earshot.game.ReplayResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code version-2.rec} has every kind of a host's input, and names this class. It is never to be written again. */
class HostGoldenTest {
    record Hit(Entity target, Player by, int damage) {}

    private static final Path GOLDEN = Outcome.ROOT.resolve("src/test/resources/recording/version-2.rec");
    private static final Signal<Integer> BELL = Signal.of("bell", Integer.class);
    private static final Signal<String> WEATHER = Signal.of("weather", String.class);
    private static final Question<Integer, Integer> PRICE =
            Question.of(Signal.of("price", Integer.class), Integer.class);
    private static final String SNAPSHOT = """
            {"format":"earshot-snapshot","version":1,"objects":[],"timers":[],
             "entities":[{"template":"crate","components":{"Position":{"x":7,"y":0,"angle":0}}}]}""";

    private static final List<String> OUTPUT = List.of(
            "0 start",
            "1 Ann joins",
            "1 Ann Space",
            "1 crate at 3",
            "1 Ann hits 1 for 5",
            "Java hears the tower",
            "2 bell 1 true",
            "2 sky rain",
            "2 crate gone",
            "2 crate at 7",
            "2 crate gone",
            "3 Ann leaves",
            "4 bell 3 false",
            "4 start",
            "4 bell 5 false");

    private final List<String> output = new ArrayList<>();
    private final Object physics = new Object();
    private final Object tower = new Object();

    @TempDir
    Path folder;

    private Earshot.Builder builder() {
        return Earshot.builder()
                .scriptsOnClassPath("recording/hosted")
                .expose("physics", physics)
                .output(output::add)
                .errorOutput(note -> {})
                .throwFailures();
    }

    private void subscribe(Game game) {
        game.bus().receive(this, tower, BELL, times -> output.add("Java hears the tower"));
    }

    private void play(Game game) {
        Bus bus = game.bus();
        Player ann = game.addPlayer("Ann");
        game.inbox().offer(ann, Player.KEY, new Player.Key("Space", true));
        game.step();

        Entity crate = game.entities()
                .spawn(
                        "crate",
                        SpawnOptions.DEFAULT.with("Position", Map.of("x", 3)).withOwner(tower));
        bus.multicast(physics, Signal.of("hit", Hit.class), new Hit(crate, ann, 5));
        bus.ask(crate, PRICE, 1);
        bus.adjust("shop", PRICE, 2);
        bus.propose(ann, Question.of(Signal.of("enter"), Boolean.class));
        bus.post(tower, BELL, 1);
        bus.post(tower, BELL, 2).cancel();
        bus.postAfter(0.06, game, BELL, 3);
        game.setTimeScale(2);
        game.setPaused(true);
        game.step();

        game.setPaused(false);
        bus.multicast(game, WEATHER, "rain");
        bus.multicast(tower, WEATHER, "fog");
        bus.forget(tower, WEATHER);
        bus.multicast(new Object(), Signal.of("look"));
        bus.disconnect(tower);
        game.restore(SNAPSHOT).forEach(game.entities()::destroy);
        ann.kick("bedtime");
        game.step();
        game.step();

        bus.clear();
        bus.multicast(game, BELL, 4);
        game.restart();
        game.start();
        bus.multicast(game, BELL, 5);
        game.quit(3);
    }

    @Test
    void theSecondVersionReplays() {
        ReplayResult result = builder().replay(GOLDEN, this::subscribe);
        assertThat(result).hasToString("the replay is the same as the recording, up to its last frame, 4");
        assertThat(result.changedFiles()).isEmpty();
        assertThat(result.cutShort()).isFalse();
        assertThat(output).isEqualTo(OUTPUT);
    }

    /** When this must change, raise {@code RecordingFormat.VERSION} and add a file for the new one. */
    @Test
    void todaysWriterMakesTheSameBytes() throws IOException {
        Path file = folder.resolve("again.rec");
        try (Game game = builder().record(file).build()) {
            subscribe(game);
            play(game);
        }
        assertThat(output).isEqualTo(OUTPUT);
        assertThat(file).hasSameBinaryContentAs(GOLDEN);
    }

    @Test
    void theCommandReplaysWhatNeedsNothingOfTheHost() throws IOException {
        Path script = Files.writeString(folder.resolve("main.js"), "receive({}, 0, 'bell', console.log);");
        Path file = folder.resolve("bug.rec");
        try (Game game = Earshot.builder()
                .scripts(script)
                .output(output::add)
                .record(file)
                .build()) {
            game.inbox().offer(game, BELL, 12);
            game.step();
        }
        Outcome replayed = earshot("replay", file);
        assertThat(replayed.lines()).containsExactly("12");
        assertThat(replayed.status()).isZero();
    }
}

package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import dev.earshot.bus.Handle;
import dev.earshot.bus.Question;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.common.Limit;
import dev.earshot.message.Range;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class HostRecordingTest extends Games {
    record Aim(@Range(min = 0, max = 10, step = 1) double angle) {}

    @SuppressWarnings("ArrayRecordComponent") // so that it differs from its own copy
    record Route(int[] stops) {}

    static final class Ship {}

    private static final Signal<Integer> COIN = Signal.of("coin", Integer.class);
    private static final Signal<Integer> ECHO = Signal.of("echo", Integer.class);
    private static final Signal<Ship> DOCKED = Signal.of("docked", Ship.class);
    private static final String SCORE =
            "let total = 0; on('coin', (worth) => multicast(game, 'score', total += worth));";

    private final List<String> notes = new ArrayList<>();

    private Path file() {
        return folder.resolve("bug.rec");
    }

    private void record(Earshot.Builder builder, Consumer<Game> host) {
        try (Game game = builder.errorOutput(notes::add).record(file()).build()) {
            host.accept(game);
        }
    }

    private ReplayResult replay(Earshot.Builder builder) {
        return builder.replay(file(), game -> {});
    }

    private void twoCoins(Game game) {
        game.advance(0.05);
        game.bus().multicast(new Object(), COIN, 5);
        game.step();
        game.inbox().offer(game, COIN, 7);
        game.step();
    }

    @Test
    void changedScriptsAreNamedWithTheFirstFrameThatDiffers() {
        record(game(SCORE), this::twoCoins);
        assertThat(notes).isEmpty();
        assertThat(replay(game(SCORE))).hasToString("the replay is the same as the recording, up to its last frame, 5");
        ReplayResult changed = replay(game(SCORE.replace("+=", "=")));
        assertThat(changed.same()).isFalse();
        assertThat(changed.differingFrame()).hasValue(5);
        assertThat(changed).hasToString("""
                frame 5 differs: send 2 of the frame, "score", differs in argument 1
                    recorded: score(12)
                    now:      score(7)
                    changed files: main.js""");
    }

    @Test
    void theSeedKeptAndLimitsComeFromTheFile() {
        String script =
                "on('start', () => multicast(game, 'drawn', Math.random(), game.kept.best)); on('coin', () => multicast(game, 'more'));";
        record(game(script).seed(9).kept("{\"best\":3}").limit(Limit.NESTED_SENDS, 1), this::twoCoins);
        assertThat(replay(game(script)).same()).isTrue();
        assertThat(replay(game(script).limit(Limit.NESTED_SENDS, 9)).differingFrame())
                .hasValue(0);
    }

    @Test
    void aSendAfterTheLastFrameIsReplayedToo() {
        String script = "on('coin', (worth) => { if (worth > 1) throw new Error('too much'); });";
        record(game(script), game -> {
            game.step();
            game.bus().multicast(game, COIN, 2);
        });
        assertThat(replay(game(script)).same()).isTrue();
        assertThat(failures).hasSize(2);
        assertThat(replay(game("")).toString()).startsWith("frame 2 differs: whether an error is reported");
    }

    @Test
    void whatTheSetUpDoesAgainIsNotDoneTwice() {
        Consumer<Game> setUp = game -> {
            game.addPlayer("Ann");
            game.start();
            game.bus().multicast(new Object(), COIN, 1);
        };
        record(game(SCORE), setUp.andThen(this::twoCoins));
        assertThat(game(SCORE).replay(file(), setUp).same()).isTrue();
        assertThat(replay(game(SCORE)).same()).isTrue();
        assertThatThrownBy(() -> game(SCORE).replay(file(), Game::step)).hasMessageContaining("set-up has run a frame");
    }

    @Test
    void aLiveObjectGivesOneWarningAndStopsTheReplayThere() {
        record(game(""), game -> {
            for (int i = 0; i < 3; i++) {
                game.step();
                game.bus().multicast(game, DOCKED, new Ship());
            }
        });
        assertThat(notes)
                .singleElement()
                .asString()
                .startsWith(
                        "earshot: recording: the host's multicast of \"docked\" cannot be recorded, so a replay stops there: Ship is");
        assertThat(replay(game("")).toString())
                .startsWith(
                        "frame 2 differs: the host's input was not recorded\n    recorded: multicast of \"docked\": Ship is");
    }

    @Test
    void allElseThatMayNotRepeatGivesOneWarningEach() {
        var flagship = new Ship();
        record(game("").expose("flagship", flagship).expose("level", 3), game -> {
            for (int i = 0; i < 3; i++) {
                game.step();
                game.bus().multicast(new Ship(), DOCKED, flagship);
                game.bus().multicast(game, Signal.of("aimed", Aim.class), new Aim(2.5));
                game.bus().multicast(game, Signal.of("routed", Route.class), new Route(new int[] {1, 2}));
                game.bus().receive(new Object(), Sender.ANY, COIN, worth -> {});
            }
        });
        assertThat(notes)
                .satisfiesExactly(
                        note -> assertThat(note).contains("what scripts get from host.flagship is not recorded"),
                        note -> assertThat(note).contains("a placeholder in the place of a", "$Ship"),
                        note -> assertThat(note).contains("the state of a", "$Ship is not recorded"),
                        note -> assertThat(note).contains("$Aim changes when it is stored"),
                        note -> assertThat(note)
                                .contains("subscriptions and waits that the host makes between frames"));
        assertThat(replay(game("")).toString())
                .contains("frame 2", "cannot be repeated", "host.flagship is not exposed");
    }

    @Test
    void aWaitBetweenFramesGivesAWarning() {
        record(game(""), game -> {
            game.step();
            assertThat(game.bus().delay(this, 1)).isNotDone();
        });
        assertThat(notes).singleElement().asString().contains("subscriptions and waits");
    }

    @Test
    void exposedDataIsRepeatedAndCanSend() {
        var aim = new Aim(2);
        String script = """
                on("update", () => multicast(game, "level", host.level));
                on("coin", () => multicast(game, "paid"));""";
        Consumer<Game> setUp =
                game -> game.bus().receive(this, aim, COIN, n -> game.bus().multicast(game, ECHO, n));
        record(game(script).expose("aim", aim).expose("level", 3), setUp.andThen(game -> {
            game.step();
            game.expose("level", 4);
            game.bus().multicast(aim, COIN, 1);
            game.step();
        }));
        assertThat(notes).isEmpty();
        assertThat(game(script).expose("aim", aim).expose("level", 3).replay(file(), setUp))
                .hasToString("the replay is the same as the recording, up to its last frame, 2");
    }

    @Test
    void exposedClassesAndCallsOfScriptsGiveOneWarningEach() {
        var builder = game("on('start', () => multicast(game, 'offered', () => log('called')));");
        record(builder.exposeClass(Ship.class), game -> {
            List<Runnable> callbacks = new ArrayList<>();
            game.bus().receive(this, game, Signal.of("offered", Runnable.class), callbacks::add);
            game.bus().receive(this, game, Game.UPDATE, dt -> callbacks.get(0).run());
            game.step();
            assertThat(notes).singleElement().asString().contains("what scripts get from host.Ship is not recorded");
            callbacks.get(0).run();
            callbacks.get(0).run();
        });
        assertThat(output).hasSize(3);
        assertThat(notes).hasSize(2).last().asString().contains("calls of scripts' functions between frames");
    }

    @Test
    void anObjectExposedLaterIsFoundAgainAndAReloadStopsTheReplay() {
        var builder = game("receive({}, host.ship, 'coin', () => multicast(game, 'heard'));");
        record(builder, game -> {
            var ship = new Ship();
            game.expose("ship", ship);
            game.start();
            game.bus().multicast(ship, COIN, 1);
            game.step();
            game.reload();
            game.step();
        });
        assertThat(notes)
                .hasSize(2)
                .endsWith("earshot: recording: the host's reload cannot be recorded, so a replay stops there");
        assertThat(builder.replay(file(), game -> game.expose("ship", new Ship()))
                        .toString())
                .startsWith("frame 2 differs: the host's input was not recorded\n    recorded: reload");
    }

    @Test
    void aGameMayBeBuiltOnOneThreadAndRunOnAnother() {
        Game game = CompletableFuture.supplyAsync(Earshot.builder().record(file())::build)
                .join();
        try (game) {
            twoCoins(game);
        }
        assertThat(replay(Earshot.builder()).lastFrame()).isEqualTo(5);
    }

    @Test
    void badFilesAreRefusedAndNothingIsOverwritten() throws IOException {
        Files.writeString(file(), "notes");
        assertThatThrownBy(() -> Earshot.builder().record(file()).build())
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("this file exists, and is not overwritten");
        assertThatThrownBy(() -> replay(Earshot.builder()))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("not a recording");
        assertThat(file()).hasContent("notes");
    }

    /** Its receivers send, post, offer and pause, none of which is input. */
    private static final class Host {
        final List<String> heard = new ArrayList<>();
        final List<Object> senders = List.of(new Object(), new Ship(), new Ship());

        void subscribe(Game game) {
            game.bus()
                    .observe(
                            this,
                            (signal, sender, args) ->
                                    heard.add(game.frame() + " " + game.time() + " " + signal + args));
            game.bus().receive(this, senders.get(0), COIN, worth -> game.bus().post(this, ECHO, worth));
            game.bus().receive(this, senders.get(1), COIN, worth -> game.inbox().offer(this, ECHO, worth));
            game.bus().answer(this, senders.get(2), Question.of(COIN, Integer.class), worth -> {
                game.setPaused(worth % 5 == 0);
                return game.bus().multicast(this, ECHO, worth) + worth;
            });
        }

        void play(Game game, Random random) {
            List<Handle> posts = new ArrayList<>();
            for (int n = 0; n < 300; n++) {
                Object sender = senders.get(random.nextInt(senders.size()));
                switch (random.nextInt(14)) {
                    case 0, 1 -> game.bus().multicast(sender, COIN, n);
                    case 2 -> game.bus().adjust(sender, Question.of(COIN, Integer.class), n);
                    case 3, 4 -> game.inbox().offer(sender, COIN, n);
                    case 5 -> posts.add(game.bus().post(sender, COIN, n));
                    case 6 -> posts.add(game.bus().postAfter(random.nextDouble() / 10, sender, COIN, n));
                    case 7 ->
                        posts.stream()
                                .skip(Math.max(0, posts.size() - 2))
                                .limit(1)
                                .forEach(Handle::cancel);
                    case 8 -> game.setTimeScale(random.nextDouble() * 2);
                    case 9 -> game.setPaused(random.nextBoolean());
                    case 10 -> {
                        if (n < 100) {
                            game.inbox().offer(game.addPlayer("P" + n), Player.KEY, new Player.Key("KeyA", true));
                        }
                    }
                    case 11 -> game.players().forEach(player -> player.kick("bye"));
                    default -> game.step();
                }
            }
        }
    }

    @Test
    void aRandomHostsReceiversHearTheSameInAReplay() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Files.deleteIfExists(file());
            var builder = (seed == 0 ? game(SCORE) : Earshot.builder()).messagesPerFrame(1 + seed % 3);
            var recorded = new Host();
            var random = new Random(seed);
            record(builder, game -> {
                recorded.subscribe(game);
                recorded.play(game, random);
            });
            var replayed = new Host();
            ReplayResult result = builder.replay(file(), replayed::subscribe);
            assertThat(result.same()).as("seed %d: %s", seed, result).isTrue();
            assertThat(replayed.heard).hasSizeGreaterThan(100).isEqualTo(recorded.heard);
        }
        assertThat(notes).isEmpty();
    }
}

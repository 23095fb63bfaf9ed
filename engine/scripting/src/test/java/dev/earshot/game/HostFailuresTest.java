package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import org.junit.jupiter.api.Test;

class HostFailuresTest extends Games {
    private static final Signal<Integer> SCORED = Signal.of("scored", Integer.class);

    public static final class Referee {
        public void check(int score) {
            assertThat(score).as("the referee's score").isZero();
        }
    }

    @Test
    void aFailedAssertionInAReceiverIsThrownOnceTheFrameIsDone() {
        String script =
                "on('update', () => { multicast(game, 'scored', 5); post(game, 'later'); }); on('later', () => say('later'));";
        try (Game game = game(script).throwFailures().build()) {
            var check = game.bus()
                    .receive(
                            this, Sender.ANY, SCORED, score -> assertThat(score).isEqualTo(6));
            assertThatThrownBy(game::step).isInstanceOf(AssertionError.class).hasMessageContaining("expected: 6");
            check.cancel();
            game.step();
            assertThat(output).containsExactly("2 later");
        }
    }

    @Test
    void anAdvanceRunsAllItsFramesFirst() {
        try (Game game = game("on('start', () => multicast(game, 'scored', 5));")
                .throwFailures()
                .build()) {
            game.bus().receive(this, Sender.ANY, SCORED, new Referee()::check);
            assertThatThrownBy(() -> game.advance(0.5)).isInstanceOf(AssertionError.class);
            assertThat(game.frame()).isEqualTo(30);
            assertThat(game.advance(1 / 60.0)).isEqualTo(1);
        }
    }

    @Test
    void aReloadThatFailsIsUndoneFirst() {
        try (Game game =
                game("on('update', () => log('old rules'));").throwFailures().build()) {
            game.bus().receive(this, Sender.ANY, SCORED, new Referee()::check);
            game.start();
            write("main.js", "multicast({}, 'scored', 5); throw new Error('half written');");
            assertThatThrownBy(game::reload).isInstanceOf(AssertionError.class);
            game.step();
            assertThat(output).containsExactly("old rules");
        }
    }

    @Test
    void aFailedAssertionInAnExposedMethodIsThrownToo() {
        try (Game game = game("on('scored', (score) => host.referee.check(score));")
                .expose("referee", new Referee())
                .throwFailures()
                .build()) {
            game.start();
            assertThatThrownBy(() -> game.bus().multicast(this, SCORED, 5))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageStartingWith("[the referee's score]");
        }
    }

    @Test
    void withNoHandlerAScriptsErrorIsThrownEachTime() {
        write("main.js", "receive({}, 0, 'update', () => { throw new Error('no ball'); });");
        try (Game game = Earshot.builder().scripts(folder).throwFailures().build()) {
            for (int frame = 1; frame <= 20; frame++) {
                assertThatThrownBy(game::step)
                        .isInstanceOf(AssertionError.class)
                        .hasMessageContaining("main.js:1: Error: no ball");
                assertThat(game.frame()).isEqualTo(frame);
            }
        }
    }

    @Test
    void aDebuggerWithoutItsJarNamesTheDependency() {
        assertThatThrownBy(() -> game("").inspect(0).build())
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("add the dependency org.graalvm.tools:chromeinspector-tool");
        assertThatThrownBy(() -> game("").inspect(65_536)).hasMessageContaining("allowed: 0 to 65535");
    }
}

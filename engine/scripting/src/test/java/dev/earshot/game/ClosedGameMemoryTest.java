package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.game.spi.ManagedGame;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** However a game ends, an engine that lives on keeps neither it nor what its scripts held. */
class ClosedGameMemoryTest extends Games {
    private final ScriptEngine engine = ScriptEngine.create();
    private final List<WeakReference<Object>> watched = new ArrayList<>();

    public final class Probe {
        public void watch(Object value) {
            watched.add(new WeakReference<>(value));
        }
    }

    @AfterEach
    void closeEngine() {
        engine.close();
    }

    private Earshot.Builder holding(String script) {
        return game("const hoard = {}; host.probe.watch(hoard); game.addPlayer('Ann'); " + script)
                .expose("probe", new Probe())
                .engine(engine);
    }

    private void assertFreedAfter(Earshot.Builder builder, Consumer<ManagedGame> life) {
        ManagedGame[] game = {builder.buildManaged()};
        try {
            life.accept(game[0]);
        } finally {
            game[0].close();
        }
        assertWatchedAreFreed(); // even while its host still has the game
        watched.add(new WeakReference<>(game[0]));
        game[0] = null;
        assertWatchedAreFreed();
    }

    private void assertWatchedAreFreed() {
        for (int i = 0; i < 20 && watched.stream().anyMatch(each -> !each.refersTo(null)); i++) {
            System.gc();
            LockSupport.parkNanos(50_000_000); // the script compiler may still be at work on its code
        }
        assertThat(watched).isNotEmpty().map(WeakReference::get).containsOnlyNulls();
    }

    private void assertStopped(ManagedGame game, String reason) {
        game.step();
        assertThat(game.stopped()).isTrue();
        assertThat(failures).singleElement().asString().contains(reason);
    }

    @Test
    void afterARestartAndAnOrdinaryEnd() {
        assertFreedAfter(
                holding("on('update', () => hoard && game.frame === 1 && game.restart());"), game -> game.advance(0.1));
    }

    @Test
    void afterAFailedLoad() {
        assertFreedAfter(
                holding("throw new Error('no');"),
                game -> assertThatThrownBy(game::start).isInstanceOf(LoadException.class));
    }

    @Test
    void afterTheTimeLimit() {
        assertFreedAfter(
                inAHurry(holding("on('update', () => { for (;;) hoard.last = game.frame; });")),
                game -> assertStopped(game, "without a break"));
    }

    @Test
    void afterBeingHalted() {
        var running = new CompletableFuture<Void>();
        var builder = holding("on('update', () => { log('running'); for (;;); });");
        assertFreedAfter(builder.output(line -> running.complete(null)), game -> {
            var halting = running.thenRunAsync(() -> game.halt("enough"));
            assertStopped(game, "enough");
            halting.join();
        });
    }

    @Test
    void afterMemoryRanOut() {
        Runnable hog = () -> {
            throw new OutOfMemoryError();
        };
        assertFreedAfter(
                holding("on('update', () => host.hog.run());").expose("hog", hog),
                game -> assertStopped(game, "memory ran out"));
    }
}

package dev.earshot.cli;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.common.Limit;
import dev.earshot.common.Limits;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.tools.check.MonkeyPlayer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Plays a game with simulated players before a server opens. Code is slow until it has been compiled, and in a server
 * that fills at once the rooms would leave the compiler little time.
 */
final class WarmUp {
    /** Code that has seen only one game is compiled for that one, and thrown away at the next. */
    private static final int GAMES_TO_COMPILE = 16;

    /** By then the JVM has compiled the interpreter, and further games are no quicker. */
    private static final int GAMES_TO_INTERPRET = 3;

    /** In all the games together, enough for a function that runs in most frames to be compiled. */
    private static final int FRAMES_PER_GAME = 1500;

    private static final Duration UNANNOUNCED = Duration.ofSeconds(2);

    private WarmUp() {}

    /**
     * Takes no longer than {@code allowed}. {@code silent} builds the game on the server's {@code engine}. Errors are
     * ignored, since a room reports them if it meets them too.
     */
    static void run(
            Earshot.Builder silent, ScriptEngine engine, Limits limits, Duration allowed, Consumer<String> notes)
            throws InterruptedException {
        if (allowed.isZero()) {
            return;
        }
        long end = System.nanoTime() + allowed.toNanos();
        BooleanSupplier timeIsUp = () -> System.nanoTime() - end > 0;
        int games = engine.whyInterpreted().isEmpty() ? GAMES_TO_COMPILE : GAMES_TO_INTERPRET;
        silent.limit(Limit.SCRIPT_MILLIS, (int) Math.min(allowed.toMillis(), limits.get(Limit.SCRIPT_MILLIS)))
                .onUnstoppable((failure, status) -> {});
        var play = new FutureTask<>(() -> {
            boolean stopped = false;
            for (int i = 0; i < games && !stopped && !timeIsUp.getAsBoolean(); i++) {
                try (var game = silent.buildManaged()) {
                    game.start();
                    new MonkeyPlayer(game, List.of()).playInCrowd(FRAMES_PER_GAME, timeIsUp);
                    stopped = game.stopped();
                }
            }
            return true;
        });
        var thread = new Thread(null, play, "earshot-warm-up", GameThread.stackBytes(limits));
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY); // it is there to give the compilers work, not to take their time
        thread.start();
        String unused = PartCodec.module(); // builds the protocol's codecs meanwhile
        if (allowed.compareTo(UNANNOUNCED) > 0) {
            thread.join(UNANNOUNCED.toMillis());
            if (thread.isAlive()) {
                notes.accept("warming up, for at most " + allowed.toSeconds() + " s; --warm-up sets how long");
            }
        }
        TimeUnit.NANOSECONDS.timedJoin(thread, end - System.nanoTime());
    }
}

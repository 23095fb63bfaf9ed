package dev.earshot.cli;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.common.Limits;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.protocol.internal.PartCodec;
import dev.earshot.tools.check.MonkeyPlayer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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

    private static final long POLL_MILLIS = 10;

    /** A frame gets this long to end by itself, since halting it may throw compiled code away. */
    private static final long LAST_FRAME_MILLIS = 100;

    private static final long HALT_MILLIS = 1000;

    /** No guard watches the heap yet, and a full one would end threads that the server needs. */
    private static final double MAX_SHARE_OF_HEAP = 0.75;

    private final Earshot.Builder silent;
    private final int games;
    private final long stackBytes;
    private volatile @Nullable ManagedGame current;
    private volatile boolean over;

    /** {@code silent} builds the game on {@code engine}. Errors are ignored, since a room reports those that it meets. */
    WarmUp(Earshot.Builder silent, ScriptEngine engine, Limits limits) {
        this.silent = silent.onFailure(failure -> {}).onUnstoppable((failure, status) -> {});
        games = engine.whyInterpreted().isEmpty() ? GAMES_TO_COMPILE : GAMES_TO_INTERPRET;
        stackBytes = GameThread.stackBytes(limits);
    }

    /** Ends early when the {@code allowed} time is up, or it is {@code cancelled}. */
    @SuppressWarnings("ThreadPriorityCheck") // only speed depends on it
    void run(Duration allowed, BooleanSupplier cancelled, Consumer<String> notes) throws InterruptedException {
        long began = System.nanoTime();
        var thread = new Thread(null, new FutureTask<>(this::play, true), "earshot-warm-up", stackBytes);
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY); // it is there to give the compilers work, not to take their time
        thread.start();
        try {
            String unused = PartCodec.module(); // builds the protocol's codecs meanwhile
            if (allowed.compareTo(UNANNOUNCED) > 0 && !await(thread, began + UNANNOUNCED.toNanos(), cancelled)) {
                notes.accept("warming up, for at most " + allowed.toSeconds() + " s; --warm-up sets how long");
            }
            await(thread, began + allowed.toNanos(), cancelled);
        } finally {
            over = true;
        }
        thread.join(LAST_FRAME_MILLIS);
        ManagedGame stuck = current;
        if (stuck != null && thread.isAlive()) {
            stuck.halt("the warm-up is over");
            thread.join(HALT_MILLIS);
        }
    }

    /** Returns false if the {@code deadline} came first. */
    private static boolean await(Thread thread, long deadline, BooleanSupplier cancelled) throws InterruptedException {
        Runtime jvm = Runtime.getRuntime();
        while (thread.isAlive()
                && !cancelled.getAsBoolean()
                && jvm.totalMemory() - jvm.freeMemory() < jvm.maxMemory() * MAX_SHARE_OF_HEAP) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            thread.join(POLL_MILLIS);
        }
        return true;
    }

    private void play() {
        boolean stopped = false;
        for (int i = 0; i < games && !stopped && !over; i++) {
            try (var game = silent.buildManaged()) {
                current = game;
                game.start();
                new MonkeyPlayer(game, List.of()).playInCrowd(FRAMES_PER_GAME, () -> over);
                stopped = game.stopped();
            } finally {
                current = null;
            }
        }
    }
}

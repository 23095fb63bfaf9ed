package dev.earshot.bus.internal.time;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a Java caller's work as a turn of the bus, and returns its result or rethrows its exception. */
final class JavaCall<T> implements Runnable {
    private final Supplier<T> work;
    private @Nullable T result;
    private @Nullable RuntimeException failure;

    private JavaCall(Supplier<T> work) {
        this.work = work;
    }

    /** {@code work} may not return null. */
    static <T> T runInTurn(Turns turns, Supplier<T> work) {
        turns.thread().check();
        var turn = new JavaCall<>(work);
        turns.turn(turn);
        if (turn.failure != null) {
            throw turn.failure;
        } else if (turn.result == null) {
            throw new IllegalStateException("the game's scripts were stopped before this call could finish");
        }
        return turn.result;
    }

    @Override
    public void run() {
        try {
            result = work.get();
        } catch (RuntimeException thrown) {
            failure = thrown;
        }
    }
}

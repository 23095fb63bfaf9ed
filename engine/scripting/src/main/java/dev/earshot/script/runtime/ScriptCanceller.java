package dev.earshot.script.runtime;

import dev.earshot.bus.internal.failure.HaltError;
import dev.earshot.script.errors.ScriptStack;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.management.ExecutionEvent;
import org.graalvm.polyglot.management.ExecutionListener;

/**
 * Stops running scripts from another thread, whatever they catch. Other games on the engine are slowed until they have.
 *
 * <p>First each statement of the game's is made to fail as it is entered. That names a line even in a loop of promises,
 * and unwinds a recursion that catches its own stack overflows, whose stack is too full for a cancellation to run. What
 * enters no statement, an empty loop or a regular expression, is then interrupted, and as a last resort cancelled.
 */
final class ScriptCanceller {
    static final long MILLIS_FOR_A_STATEMENT = 500;
    static final long MILLIS_TO_UNWIND = 5_000;
    private static final long MILLIS_FOR_A_THREAD_TO_END = 1_000;

    private final Context context;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final CountDownLatch listeningOrStopped = new CountDownLatch(1);
    private final Predicate<SourceSection> fails;
    private final Consumer<SourceSection> onFirstStatement;
    private final Queue<Thread> threads = new ConcurrentLinkedQueue<>();
    private volatile boolean entered;

    /**
     * Both run on the game's thread, where the scripts are stuck: {@code fails} at each statement, and
     * {@code onFirstStatement} at the first that does.
     */
    ScriptCanceller(Context context, Predicate<SourceSection> fails, Consumer<SourceSection> onFirstStatement) {
        this.fails = fails;
        this.onFirstStatement = onFirstStatement;
        this.context = context;
    }

    /** Until {@link #stopped}. Returns whether that came soon. */
    boolean failStatements(Thread stuck) {
        runOnNewThread(() -> failEachStatement(stuck));
        // The first listener takes seconds to attach on a busy machine, and an interrupt meanwhile would name no line.
        awaits(listeningOrStopped, MILLIS_TO_UNWIND);
        return stopsWithin(MILLIS_FOR_A_STATEMENT);
    }

    /** Returns whether the scripts stopped. */
    boolean stop(Thread stuck) {
        if (failStatements(stuck) || (entered && stopsWithin(MILLIS_TO_UNWIND))) {
            return true;
        }
        runOnNewThread(this::cancel);
        return stopsWithin(MILLIS_TO_UNWIND);
    }

    /**
     * Goes straight to the last resort, for scripts that must not run a moment longer. Returns whether they stopped.
     */
    boolean stopAtOnce() {
        runOnNewThread(() -> context.close(true));
        return stopsWithin(MILLIS_TO_UNWIND);
    }

    /** A stack overflow inside the engine can leave one of its locks held for good, and then these steps block. */
    private void runOnNewThread(Runnable step) {
        Thread thread = Watchdog.daemon(
                () -> {
                    try {
                        step.run();
                    } catch (IllegalStateException | PolyglotException closedMeanwhile) {
                        // The scripts stopped by themselves, and their context is gone.
                    }
                },
                "earshot-canceller");
        threads.add(thread);
        thread.start();
    }

    private void cancel() {
        try {
            context.interrupt(Duration.ofMillis(MILLIS_FOR_A_STATEMENT));
        } catch (TimeoutException ignoredByScripts) {
            context.close(true);
        }
    }

    boolean stopsWithin(long millis) {
        return awaits(stopped, millis);
    }

    private static boolean awaits(CountDownLatch event, long millis) {
        try {
            return event.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /**
     * A listener covers the whole engine, and the thread goes on to other games, so this one checks the thread and is
     * removed once the scripts have stopped.
     */
    private void failEachStatement(Thread stuck) {
        ExecutionListener listener = ExecutionListener.newBuilder()
                .roots(true)
                .statements(true)
                .sourceFilter(source -> ScriptStack.isInGame(String.valueOf(source.getPath())))
                .onEnter(failing(new WeakReference<>(this), stuck))
                .attach(context.getEngine());
        listeningOrStopped.countDown();
        stopsWithin(Long.MAX_VALUE);
        listener.close();
    }

    /** The engine's code keeps a listener even after it is closed, so this one must not keep the game. */
    private static Consumer<ExecutionEvent> failing(WeakReference<ScriptCanceller> owner, Thread stuck) {
        var stop = new HaltError();
        return event -> {
            ScriptCanceller canceller = Thread.currentThread() == stuck ? owner.get() : null;
            if (canceller == null || canceller.stopped.getCount() == 0 || !canceller.fails.test(event.getLocation())) {
                return;
            } else if (!canceller.entered) {
                SourceSection at = event.getLocation();
                canceller.entered = true;
                canceller.onFirstStatement.accept(at);
            }
            throw stop;
        };
    }

    /** The game's thread has left the scripts. */
    void stopped() {
        stopped.countDown();
        listeningOrStopped.countDown();
    }

    /** They hold the game, whose memory should be free once it has closed. One that is blocked for good is left. */
    void awaitThreads() {
        try {
            for (Thread thread : threads) {
                thread.join(MILLIS_FOR_A_THREAD_TO_END);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

package dev.earshot.script.runtime;

import static java.util.stream.Collectors.joining;

import dev.earshot.bus.internal.ScriptSends;
import dev.earshot.bus.internal.ScriptSide;
import dev.earshot.bus.internal.failure.FailureReport;
import dev.earshot.bus.internal.failure.HaltError;
import dev.earshot.common.Limit;
import dev.earshot.script.Realm;
import dev.earshot.script.errors.ScriptErrors;
import dev.earshot.script.errors.ScriptStack;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/**
 * Runs the bus's turns in scripts, and enforces their time limit.
 *
 * <p>GraalJS runs promise jobs whenever the outermost call into JavaScript returns. So all the work of a turn is done
 * inside one such call, and no receiver, Java or script, changes when an {@code await} resumes.
 */
public final class TurnRunner implements ScriptSide {
    private final Realm realm;
    private final int allowedMillis;
    private final ScriptCanceller canceller;
    private final Watchdog.Alarm alarm;
    private final ProxyExecutable runWork = this::runWork;
    private @Nullable Runnable work;
    private @Nullable Throwable thrownByWork;
    private @Nullable PolyglotException fatal;
    private volatile @Nullable SourceSection stuckAt;
    private volatile @Nullable String haltReason;
    private String stuckStack = ""; // of the callers
    private boolean rejectionsNoted;
    private @Nullable FatalErrors fatalError;

    /** The thread that runs this turn. The alarm makes it visible to its action. */
    private @Nullable Thread thread;

    private Consumer<FailureReport> onStop;

    public TurnRunner(Realm realm, Context context, Watchdog watchdog) {
        canceller = new ScriptCanceller(context, this::noteWhereStuck);
        this.realm = realm;
        allowedMillis = realm.limits.get(Limit.SCRIPT_MILLIS);
        alarm = watchdog.newAlarm(TimeUnit.MILLISECONDS.toNanos(allowedMillis), this::cancel);
        onStop = realm.game::stop;
    }

    /** Who is told why the scripts were stopped. */
    public void onStop(Consumer<FailureReport> listener) {
        onStop = listener;
    }

    @Override
    public ScriptSends sends() {
        return realm.sends;
    }

    /** A pending interrupt is kept for the host, as a script's next loop would fail on it and clear it. */
    @Override
    public void turn(Runnable work, Runnable settle) {
        boolean interrupted = Thread.interrupted();
        try {
            runTurn(work, settle);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void runTurn(Runnable work, Runnable settle) {
        if (thread != Thread.currentThread()) { // spares the collector's write barrier
            thread = Thread.currentThread();
        }
        alarm.begin();
        try {
            this.work = work;
            realm.call("runHoldingJobs", runWork);
            if (!mustStop()) {
                settle.run();
            }
            while (rejectionsNoted) {
                rejectionsNoted = false;
                realm.call("reportRejections");
                realm.sends.returnStack();
            }
        } catch (HaltError e) {
            if (!mustStop()) {
                throw e;
            }
        } catch (IllegalArgumentException | IllegalStateException e) {
            if (!mustStop()) {
                reportEscaped(e);
            }
        } finally {
            alarm.end();
        }
        Throwable thrown = thrownByWork;
        thrownByWork = null;
        if (mustStop()) {
            stop();
        } else if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw (RuntimeException) thrown;
        }
    }

    private boolean mustStop() {
        return fatal != null || fatalError != null || alarm.fired();
    }

    /** A script can catch what a port throws, but that port's work may be half done, so this turn is the last. */
    public void noteOutOfMemory() {
        fatalError = FatalErrors.NO_MEMORY;
    }

    /** Has unhandled rejections reported when this turn is done. */
    public void noteRejections() {
        rejectionsNoted = true;
    }

    /** Our half reports what scripts throw, unless the stack is full or they have broken a built-in that it needs. */
    public void reportEscaped(RuntimeException e) {
        if (!(e.getCause() instanceof PolyglotException thrown) || thrown.isInternalError()) {
            throw e;
        }
        boolean overflow = thrown.isHostException() && thrown.asHostException() instanceof StackOverflowError;
        String message = overflow ? ScriptErrors.OVERFLOW : String.valueOf(thrown.getMessage());
        realm.failures.report(ScriptStack.of(realm.modules.scripts, thrown).report(message));
    }

    /** What the work throws is for the Java caller, so it is stored and bypasses the scripts. */
    private Object runWork(Value... none) {
        Runnable due = work;
        work = null;
        try {
            if (due != null) {
                due.run();
            }
        } catch (RuntimeException | Error thrown) {
            thrownByWork = thrown;
        }
        return true;
    }

    /** Any thread. */
    public void halt(String reason) {
        haltReason = reason;
        alarm.fireEarly();
    }

    /** On the alarm's thread. */
    private void cancel() {
        String reason = haltReason;
        if (reason != null) {
            if (!canceller.stopAtOnce()) {
                realm.environment.onUnstoppable().accept(FailureReport.of(reason, null), 1);
            }
        } else if (!canceller.stop(Objects.requireNonNull(thread))) {
            String message = "scripts could not be stopped " + overdue();
            FailureReport report = FailureReport.of(
                            message,
                            ScriptStack.of(realm.modules.scripts, stuckAt, "").location())
                    .withDetails(
                            "look for a recursion that goes on in a catch or finally, or a Java receiver that hangs");
            realm.environment.onUnstoppable().accept(report, realm.game.loading() ? 2 : 1);
        }
    }

    private String overdue() {
        String seconds =
                BigDecimal.valueOf(allowedMillis, 3).stripTrailingZeros().toPlainString();
        return "after running for " + seconds + " s without a break; --script-timeout (the limit "
                + Limit.SCRIPT_MILLIS.optionName() + ") allows more";
    }

    private void noteWhereStuck(SourceSection statement) {
        stuckAt = statement;
        String stack = realm.function("stackHere").execute().asString(); // may overflow, which stops them just as well
        stuckStack = stack.lines()
                .dropWhile(line -> !ScriptStack.isInGame(line))
                .skip(1)
                .collect(joining("\n"));
    }

    /**
     * What scripts throw while they are being stopped is not reported as their failure, but its stack says where they
     * were.
     */
    public void haltIfStopping(Value thrown) {
        if (thrown.isHostObject() && thrown.asHostObject() instanceof OutOfMemoryError) {
            noteOutOfMemory();
        }
        if (alarm.fired() || fatalError != null) {
            if (thrown.isException()) {
                realm.enter(thrown::throwException);
            }
            throw new HaltError();
        }
    }

    /**
     * Whether scripts cannot go on after {@code e}. The first fatal exception is kept, as it is nearest to the cause.
     */
    public boolean isFatal(PolyglotException e) {
        fatalError = fatalError == null ? FatalErrors.from(e) : fatalError;
        if (fatal == null && (e.isCancelled() || alarm.fired() || fatalError != null)) {
            fatal = e;
        }
        return fatal != null;
    }

    private void stop() {
        String message = alarm.fired()
                ? Objects.requireNonNullElse(haltReason, "scripts were stopped " + overdue())
                : Objects.requireNonNullElse(fatalError, FatalErrors.NO_MEMORY).message;
        canceller.stopped();
        FailureReport report = (stuckAt == null
                        ? ScriptStack.of(realm.modules.scripts, fatal)
                        : ScriptStack.of(realm.modules.scripts, stuckAt, stuckStack))
                .report(message);
        Thread.interrupted(); // cancelling interrupts this thread, which is the host's
        realm.close();
        onStop.accept(report);
        throw new HaltError();
    }

    @Override
    public @Nullable String location() {
        return ScriptStack.parse(realm.call("stackHere").asString()).location();
    }

    public void close() {
        canceller.stopped(); // an error of the JVM's may have ended the turn before it could say so
        alarm.close();
        canceller.awaitThreads();
    }
}

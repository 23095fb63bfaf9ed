package dev.earshot.bus.internal;

import dev.earshot.bus.Handle;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Anything that the bus keeps for somebody. Once ended it refers to none of its user's objects. */
public abstract class Tie implements Handle {
    final Router router;
    private Ties.@Nullable Holding[] holdings = Ties.NO_HOLDINGS;
    private @Nullable Roster<Tie> clearedWith;
    private boolean ended;

    Tie(Router router) {
        this.router = router;
    }

    @Override
    public final void cancel() {
        if (!ended) {
            router.thread().check();
            end();
        }
    }

    @Override
    public boolean active() {
        return !ended;
    }

    final boolean ended() {
        return ended;
    }

    final void keptIn(Ties.@Nullable Holding[] holdings, @Nullable Roster<Tie> clearedWith) {
        this.holdings = holdings;
        this.clearedWith = clearedWith;
    }

    final boolean names(Predicate<Object> test) {
        for (Ties.Holding holding : holdings) {
            if (holding != null && test.test(holding.holder)) {
                return true;
            }
        }
        return false;
    }

    final void end() {
        if (ended) {
            return;
        }
        ended = true;
        for (Ties.Holding holding : holdings) {
            if (holding != null) {
                holding.oneEnded();
            }
        }
        if (clearedWith != null) {
            clearedWith.oneEnded();
        }
        keptIn(Ties.NO_HOLDINGS, null);
        release();
    }

    /** Ends a tie that was never kept. */
    final void endAtBirth() {
        ended = true;
    }

    /** Undoes the rest, once. Runs none of the user's code. */
    abstract void release();

    /** {@code holder}, which this names, is being disconnected. */
    void disconnected(Object holder) {
        end();
    }
}

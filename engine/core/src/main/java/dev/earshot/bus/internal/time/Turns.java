package dev.earshot.bus.internal.time;

import dev.earshot.common.internal.ThreadGuard;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How code outside the bus runs on it. A <em>turn</em> is one outermost call, such as a frame or a host's send,
 * together with the promise jobs and waits that it sets off. The script time limit applies to each turn.
 */
public interface Turns {
    ThreadGuard thread();

    /**
     * Runs {@code work}, which may reach scripts, as a turn: code after an {@code await} resumes, and waits settle,
     * when it is done. Inside a turn or a send it just runs. If scripts pass their time limit, the turn ends there.
     */
    void turn(Runnable work);

    /** As {@link #turn}, for a Java caller, who gets the work's result or its exception. The result may not be null. */
    default <T> T call(Supplier<T> work) {
        return JavaCall.runInTurn(this, work);
    }

    /** Throws {@link IllegalStateException} inside a turn or a send. */
    void requireIdle(String call);

    /** The file and line of the script that is running, if one is. */
    @Nullable
    String scriptLocation();
}

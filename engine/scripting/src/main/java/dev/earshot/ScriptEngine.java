package dev.earshot;

import dev.earshot.common.internal.Internal;
import dev.earshot.game.LoadException;
import dev.earshot.script.runtime.ScriptRuntime;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A JavaScript engine for several games, on any threads. They share its parsed and compiled code, so each further game
 * loads sooner and runs fast at once; they share no values. Close it after the last of them.
 */
public final class ScriptEngine implements AutoCloseable {
    final ScriptRuntime runtime;

    private ScriptEngine(ScriptRuntime runtime) {
        this.runtime = runtime;
    }

    /** Throws {@link LoadException} if GraalJS is missing or incomplete. */
    public static ScriptEngine create() {
        return new ScriptEngine(ScriptRuntime.create());
    }

    /** For a command that runs as fast as it can and then ends: it optimizes only the hottest code. */
    @Internal
    public static ScriptEngine forOneRun() {
        return new ScriptEngine(ScriptRuntime.forOneRun());
    }

    /** For games that keep a frame rate: it compiles quickly, rather than to the fastest code. */
    @Internal
    public static ScriptEngine forSteadyFrameRate() {
        return new ScriptEngine(ScriptRuntime.forEvenFrames());
    }

    /**
     * An engine that listens for a debugger, and tells {@code notes} where. If it {@code waits}, no game loads until one
     * has attached.
     *
     * @param howToChoose tells the user how to choose another port, if this one is busy
     * @throws LoadException if the port is busy, or the Chrome inspector's jar is missing
     */
    @Internal
    public static ScriptEngine debugged(int port, boolean waits, Consumer<String> notes, String howToChoose) {
        try {
            return new ScriptEngine(ScriptRuntime.debugged(port, waits, notes));
        } catch (IOException e) {
            throw new LoadException(
                    "the debugger cannot listen on port " + port + ": " + e.getMessage() + "; " + howToChoose);
        }
    }

    /** Any thread. Runs the initialization that GraalJS needs before its first engine. */
    @Internal
    public static void preload() {
        ScriptRuntime.preload();
    }

    /** Empty if this engine compiles scripts; otherwise the reason, worded to follow "because". */
    @Internal
    public Optional<String> whyInterpreted() {
        return runtime.whyInterpreted();
    }

    /** Truffle's own words for why this JVM compiles no scripts. Empty if it compiles them. */
    @Internal
    public static Optional<String> whyTruffleInterprets() {
        return ScriptRuntime.whyTruffleInterprets();
    }

    @Override
    public void close() {
        runtime.close();
    }
}

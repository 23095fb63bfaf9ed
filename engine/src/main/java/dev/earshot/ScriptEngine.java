package dev.earshot;

import dev.earshot.common.internal.Internal;
import dev.earshot.game.LoadException;
import dev.earshot.script.Debugger;
import dev.earshot.script.ScriptRuntime;
import java.util.Optional;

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
        return new ScriptEngine(new ScriptRuntime(null));
    }

    /** Needs {@code org.graalvm.tools:chromeinspector-tool} on the class path. */
    @Internal
    public static ScriptEngine debuggedBy(Debugger debugger) {
        return new ScriptEngine(new ScriptRuntime(debugger));
    }

    /** Empty if this engine compiles scripts; otherwise words to follow "because". */
    @Internal
    public Optional<String> whyInterpreted() {
        return runtime.whyThisInterprets();
    }

    @Override
    public void close() {
        runtime.close();
    }
}

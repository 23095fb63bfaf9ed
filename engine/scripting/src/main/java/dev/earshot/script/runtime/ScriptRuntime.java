package dev.earshot.script.runtime;

import dev.earshot.game.LoadException;
import dev.earshot.script.spi.Debugger;
import dev.earshot.script.spi.ScriptReader;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/** A GraalJS engine, and the one thread that times all its games. Any thread. */
public final class ScriptRuntime implements AutoCloseable {
    public final Engine engine;
    public final AtomicBoolean used = new AtomicBoolean();
    public final ScriptReader reader = new ScriptReader();
    public final Watchdog watchdog;
    public final @Nullable Debugger debugger;

    private ScriptRuntime(Engine engine, @Nullable Debugger debugger) {
        this.engine = engine;
        this.debugger = debugger;
        watchdog = new Watchdog();
    }

    public static ScriptRuntime create() {
        return new ScriptRuntime(Sandbox.newEngine(), null);
    }

    public static ScriptRuntime forEvenFrames() {
        return new ScriptRuntime(Sandbox.newTunedEngine(Sandbox.QUICK_COMPILATION), null);
    }

    public static ScriptRuntime forOneRun() {
        return new ScriptRuntime(Sandbox.newTunedEngine(Sandbox.TIERED_COMPILATION), null);
    }

    /** An engine that listens for a debugger, and tells {@code notes} where. */
    public static ScriptRuntime debugged(int port, boolean waits, Consumer<String> notes) throws IOException {
        requireInspector();
        DebuggerPort socket = DebuggerPort.bind(port);
        var debugger = new Debugger(waits, socket);
        var runtime = new ScriptRuntime(Sandbox.newDebuggedEngine(debugger), debugger);
        String address = socket.startFor(debugger);
        notes.accept((waits ? "waiting for a debugger" : "a debugger may attach") + " at ws://" + address);
        notes.accept("in Chrome, open devtools://devtools/bundled/js_app.html?ws=" + address);
        return runtime;
    }

    private static void requireInspector() {
        try (Engine plain = Sandbox.newEngine()) {
            if (!plain.getInstruments().containsKey("inspect")) {
                throw new LoadException("a debugger needs GraalVM's Chrome inspector, which this program does not have;"
                        + " add the dependency org.graalvm.tools:chromeinspector-tool, in the version of its GraalJS");
            }
        }
    }

    public static void preload() {
        try {
            Source unused = Source.create("js", "");
        } catch (RuntimeException | InternalError | LinkageError broken) {
            // Making an engine meets the same fault, and reports it.
        }
    }

    /** Empty if scripts are compiled; otherwise words to follow "because". */
    public Optional<String> whyInterpreted() {
        if (Sandbox.compiles(engine)) {
            return Optional.empty();
        }
        var jdk = Runtime.version();
        return Optional.of(
                jdk.feature() == 25 && jdk.update() >= 3
                        ? "this JDK has not loaded the Graal compiler"
                        : "only JDK 25 (25.0.3 or later) compiles them");
    }

    public static Optional<String> whyTruffleInterprets() {
        return Sandbox.whyTruffleInterprets();
    }

    @Override
    public void close() {
        watchdog.close();
        engine.close();
        if (debugger != null) {
            debugger.close();
        }
    }
}

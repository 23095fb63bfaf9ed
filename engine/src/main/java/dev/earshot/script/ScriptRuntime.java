package dev.earshot.script;

import java.util.Optional;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/** A GraalJS engine, and the one thread that times all its games. Any thread. */
public final class ScriptRuntime implements AutoCloseable {
    final Engine engine;
    final Watchdog watchdog;
    final @Nullable Debugger debugger;

    public ScriptRuntime(@Nullable Debugger debugger) {
        this.debugger = debugger;
        engine = Sandbox.newEngine(debugger);
        watchdog = new Watchdog();
    }

    /** Empty if scripts are compiled; otherwise words to follow "because". Asks GraalJS itself, and so starts it. */
    public static Optional<String> whyInterpreted() {
        try (Engine engine = Sandbox.newEngine(null)) {
            if (!engine.getImplementationName().equals("Interpreted")) {
                return Optional.empty();
            }
        }
        var jdk = Runtime.version();
        return Optional.of(
                jdk.feature() == 25 && jdk.update() >= 3
                        ? "this JDK has not loaded the Graal compiler"
                        : "only JDK 25 (25.0.3 or later) compiles them");
    }

    @Override
    public void close() {
        watchdog.close();
        engine.close();
    }
}

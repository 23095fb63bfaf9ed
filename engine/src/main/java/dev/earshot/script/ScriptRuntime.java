package dev.earshot.script;

import java.util.Optional;
import org.graalvm.polyglot.Engine;

/** A GraalJS engine, and the one thread that times all its games. Any thread. */
public final class ScriptRuntime implements AutoCloseable {
    final Engine engine = Sandbox.newEngine();
    final Watchdog watchdog = new Watchdog();

    /** Empty if scripts are compiled; otherwise words to follow "because". Asks GraalJS itself, and so starts it. */
    public static Optional<String> whyInterpreted() {
        try (Engine engine = Sandbox.newEngine()) {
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

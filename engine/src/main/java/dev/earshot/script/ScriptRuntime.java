package dev.earshot.script;

import java.util.Optional;
import org.graalvm.polyglot.Engine;

/** Whether this JVM compiles scripts. */
public final class ScriptRuntime {
    private ScriptRuntime() {}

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
}

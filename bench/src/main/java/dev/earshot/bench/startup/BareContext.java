package dev.earshot.bench.startup;

import org.graalvm.polyglot.Context;

/** The least that a Java program can do to run its argument as a script. */
public final class BareContext {
    private BareContext() {}

    public static void main(String[] args) {
        try (Context context = Context.newBuilder("js")
                .option("engine.WarnInterpreterOnly", "false")
                .build()) {
            context.eval("js", args[0]);
        }
    }
}

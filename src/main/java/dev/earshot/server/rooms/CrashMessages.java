package dev.earshot.server.rooms;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Console messages for failures that end a room and are not script errors. */
final class CrashMessages {
    static final String HEAP_NEARLY_FULL =
            "the game was stopped because memory was running out, and this room held the most;"
                    + " the JVM option -Xmx allows more";

    static final String RUNAWAY_FRAME =
            "the game was stopped because it took more than half of the free memory without a break;"
                    + " the JVM option -Xmx allows more";

    static final String HEAP_FULL_OF_OTHER_THINGS =
            "memory is running out, but the open rooms hold little of it, so none is stopped;"
                    + " the JVM option -Xmx allows more";

    private CrashMessages() {}

    static String describe(Throwable fault) {
        var trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        return fault instanceof OutOfMemoryError || trace.toString().contains("Java heap space")
                ? "memory ran out; the JVM option -Xmx allows more"
                : "this is a fault in Earshot, not in the game:\n" + trace;
    }
}

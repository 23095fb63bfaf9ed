package dev.earshot.server.rooms;

/** What tests in other packages look for in a log. */
public final class ExpectedMessages {
    public static final String HEAP_NEARLY_FULL = CrashMessages.HEAP_NEARLY_FULL;
    public static final String RUNAWAY_FRAME = CrashMessages.RUNAWAY_FRAME;

    private ExpectedMessages() {}
}

package dev.earshot.cli;

/** How a command ends, unless a game chose a status of its own with {@code game.quit}. */
final class ExitStatus {
    static final int OK = 0;

    /** An error was reported. */
    static final int FAILED = 1;

    /** The call was wrong, or the game did not load. */
    static final int NOT_RUN = 2;

    private ExitStatus() {}
}

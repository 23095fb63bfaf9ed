package dev.earshot.cli;

import dev.earshot.recording.Replay;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** How far a long replay has come, on a line that is rewritten in place and gives way to all other output. */
final class ProgressLine implements Replay.Progress, AutoCloseable {
    private static final long FIRST_AFTER = TimeUnit.SECONDS.toNanos(1);
    private static final long THEN_EVERY = TimeUnit.MILLISECONDS.toNanos(200);

    private final PrintWriter screen;
    private final LongSupplier clock;
    private long due;
    private int shownLength;

    ProgressLine(PrintWriter screen, LongSupplier nanoClock) {
        this.screen = screen;
        clock = nanoClock;
        due = clock.getAsLong() + FIRST_AFTER;
    }

    @Override
    public void reached(long frame, double share) {
        long now = clock.getAsLong();
        if (now - due >= 0) {
            due = now + THEN_EVERY;
            String text = "replaying: frame " + frame + (share > 0 ? ", " + (int) (100 * share) + "%" : "");
            screen.append('\r').append(text).flush();
            shownLength = text.length();
        }
    }

    /** Wipes the line before each use of {@code output}. */
    <T> Consumer<T> yieldingTo(Consumer<T> output) {
        return line -> {
            close();
            output.accept(line);
        };
    }

    @Override
    public void close() {
        if (shownLength > 0) {
            screen.append('\r').append(" ".repeat(shownLength)).append('\r').flush();
            shownLength = 0;
        }
    }
}

package dev.earshot.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Reports what nothing else caught: a lack of memory, or a fault of Earshot's own. */
public final class CrashReporter {
    private static final String NO_MEMORY = "memory ran out; allowed: "
            + (Runtime.getRuntime().maxMemory() >> 20) + " MiB (raise it with, say, EARSHOT_JAVA_OPTS=-Xmx8g)";

    private CrashReporter() {}

    /** Returns the exit status. */
    public static int report(Terminal terminal, Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            // GraalJS wraps the error in its own exception, which can be recognized only by its message.
            if (cause instanceof OutOfMemoryError
                    || String.valueOf(cause.getMessage()).contains("Java heap space")) {
                terminal.note(NO_MEMORY);
                return ExitStatus.FAILED;
            }
        }
        terminal.note("this is a fault in Earshot, not in the game:");
        PrintWriter err = terminal.err();
        thrown.printStackTrace(err);
        err.flush();
        return ExitStatus.FAILED;
    }

    /** Memory runs out in whichever thread asks next, and the game may still hold all of it when that thread dies. */
    public static final class UncaughtHandler implements Thread.UncaughtExceptionHandler {
        private static final int RESERVE_BYTES = 4 << 20;
        private static final int TRIES_FOR_MEMORY = 100;
        private static final long NANOS_BETWEEN_TRIES = TimeUnit.MILLISECONDS.toNanos(100);

        private final Terminal terminal;
        private final boolean serves;
        private final Runtime runtime = Runtime.getRuntime();

        /** Freed so that there is memory to print the message. */
        private final byte[][] reserve = {new byte[RESERVE_BYTES]};

        // Writing these takes no memory, for when another thread has taken the reserve first.
        private final OutputStream err = new FileOutputStream(FileDescriptor.err);
        private final byte[] noMemory = ("earshot: " + NO_MEMORY + System.lineSeparator()).getBytes(UTF_8);

        /**
         * A process that {@code serves} stops the room that filled the heap, and its pools replace their threads. So it
         * goes on if memory comes back.
         */
        public UncaughtHandler(Terminal terminal, boolean serves) {
            this.serves = serves;
            this.terminal = terminal;
        }

        @Override
        public synchronized void uncaughtException(Thread thread, Throwable thrown) {
            reserve[0] = null;
            if (serves && thrown instanceof OutOfMemoryError && thread.isDaemon() && memoryComesBack()) {
                return;
            }
            try {
                report(terminal, thrown);
            } catch (VirtualMachineError | LinkageError stillNoMemory) {
                sayNoMemory();
            } finally {
                runtime.halt(ExitStatus.FAILED);
            }
        }

        private boolean memoryComesBack() {
            for (int tries = 0; tries < TRIES_FOR_MEMORY; tries++) {
                LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
                try {
                    reserve[0] = new byte[2 * RESERVE_BYTES]; // more than was just given up
                    reserve[0] = new byte[RESERVE_BYTES];
                    terminal.note("memory ran out for a moment, and the server goes on");
                    return true;
                } catch (OutOfMemoryError notYet) {
                    reserve[0] = null;
                }
            }
            return false;
        }

        private void sayNoMemory() {
            try {
                err.write(noMemory);
            } catch (IOException nobodyListens) {
                // The exit status still tells.
            }
        }
    }
}

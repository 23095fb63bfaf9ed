package dev.earshot.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.util.function.BooleanSupplier;

/** Makes a terminal that asks before it passes each line on to another. */
final class GatedTerminal {
    private GatedTerminal() {}

    static Terminal before(Terminal real, BooleanSupplier passes) {
        return new Terminal(new Gate(real.out(), passes), new Gate(real.err(), passes), real::exit);
    }

    /** A terminal flushes at the end of each line. */
    private static final class Gate extends ByteArrayOutputStream {
        private final PrintWriter target;
        private final BooleanSupplier passes;

        Gate(PrintWriter target, BooleanSupplier passes) {
            this.target = target;
            this.passes = passes;
        }

        @Override
        public synchronized void flush() {
            if (passes.getAsBoolean()) {
                target.append(toString(UTF_8)).flush();
            }
            reset();
        }
    }
}

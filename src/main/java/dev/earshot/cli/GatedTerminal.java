package dev.earshot.cli;

import java.io.PrintWriter;
import java.util.function.BooleanSupplier;

/** Makes a terminal that asks before it passes each line on to another. */
final class GatedTerminal {
    private GatedTerminal() {}

    static Terminal before(Terminal real, BooleanSupplier passes) {
        return new Terminal(gate(real.out(), passes), gate(real.err(), passes), real::exit);
    }

    private static Lines gate(PrintWriter target, BooleanSupplier passes) {
        return new Lines(line -> {
            if (passes.getAsBoolean()) {
                target.append(line).flush();
            }
        });
    }
}

package dev.earshot.bench.harness;

import java.util.Locale;

/** How a measured JVM runs scripts. */
public enum Mode {
    COMPILED,
    INTERPRETED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

package dev.earshot.bench.harness;

import java.util.Locale;

/** Prints a measured figure beside the bound that the project aims for. A miss is shown, and fails nothing. */
public final class Target {
    private Target() {}

    public static void atMost(double bound, double measured, String what) {
        System.out.printf(
                Locale.ROOT,
                "%n%s: %s is %.2f (at most %s)%n",
                measured <= bound ? "Met" : "MISSED",
                what,
                measured,
                bound);
    }
}

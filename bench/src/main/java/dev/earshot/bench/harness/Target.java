package dev.earshot.bench.harness;

import dev.earshot.bench.report.Verdict;

/**
 * Prints a measured figure beside the bound that the project aims for. A miss is shown, and fails nothing. {@code what} is
 * also the figure's label in the chart, so it should be short.
 */
public final class Target {
    private Target() {}

    public static void atMost(double bound, double measured, String what) {
        print(new Verdict(what, measured, true, bound, measured <= bound));
    }

    public static void atLeast(double bound, double measured, String what) {
        print(new Verdict(what, measured, false, bound, measured >= bound));
    }

    private static void print(Verdict verdict) {
        System.out.print("\n" + verdict + "\n");
    }
}

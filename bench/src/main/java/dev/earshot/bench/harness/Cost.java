package dev.earshot.bench.harness;

import java.util.Arrays;
import java.util.Locale;

/**
 * What one operation costs. Each figure is the median of the samples.
 *
 * @param nanos the time
 * @param spread half the distance between the slowest sample and the fastest, as a share of {@code nanos}
 * @param bytes what the whole JVM allocated, which includes the script compiler's work while that is busy
 */
public record Cost(double nanos, double spread, double bytes) {
    /** Sums up samples, of which {@code bytes} may have none. */
    public static Cost of(double[] nanos, double... bytes) {
        var range = Arrays.stream(nanos).summaryStatistics();
        double median = median(nanos);
        return new Cost(median, (range.getMax() - range.getMin()) / 2 / median, bytes.length == 0 ? 0 : median(bytes));
    }

    public static double median(double[] samples) {
        return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
    }

    /** As in {@code 41.5 ns ±3%}. */
    @Override
    public String toString() {
        return time(nanos) + String.format(Locale.ROOT, " ±%.0f%%", spread * 100);
    }

    /** Three significant digits, in the unit that suits. */
    public static String time(double nanos) {
        String[] units = {"ns", "µs", "ms", "s"};
        int unit = 0;
        double value = nanos;
        for (; value >= 999.5 && unit < units.length - 1; unit++) {
            value /= 1000;
        }
        return String.format(Locale.ROOT, "%.3g %s", value, units[unit]);
    }

    /** As in {@code 24 B}. */
    public String allocation() {
        return String.format(Locale.ROOT, "%,.0f B", bytes);
    }
}

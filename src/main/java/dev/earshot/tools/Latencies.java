package dev.earshot.tools;

import java.time.Duration;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts times by the tenth of a millisecond, so that a long run takes no more memory than a short one. Any thread. */
public final class Latencies {
    private static final long NANOS_PER_STEP = 100_000;

    private final SortedMap<Long, Long> counts = new TreeMap<>();
    private long count;

    public synchronized void add(Duration time) {
        counts.merge((time.toNanos() + NANOS_PER_STEP / 2) / NANOS_PER_STEP, 1L, Long::sum);
        count++;
    }

    public synchronized long count() {
        return count;
    }

    /** The least time, in milliseconds, that so many percent of them are within; NaN if there are none. */
    public synchronized double percentile(int percent) {
        long seen = 0;
        for (Map.Entry<Long, Long> step : counts.entrySet()) {
            seen += step.getValue();
            if (seen * 100 >= count * percent) {
                return step.getKey() * NANOS_PER_STEP / 1e6;
            }
        }
        return Double.NaN;
    }
}

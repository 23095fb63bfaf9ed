package dev.earshot.bench.harness;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Whether ten times the load takes at most twelve times the time and memory. The two sizes take turns in this JVM. Each
 * sample starts on a collected heap, so that it pays for its own collections and for no other sample's.
 */
public final class Growth {
    public static final String METHOD =
            "Each sample starts on a collected heap that has already grown to fit the load.";

    private static final int TIMES = 10;
    private static final int AIM = 12;
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(6);

    /** Both steps are timed. Between them, the heap is weighed. */
    public interface Load {
        void build(int size);

        /** Undoes {@link #build}, and throws unless that did its work. */
        void clear();
    }

    private final Bench bench;
    private final Table table;
    private final List<Runnable> targets = new ArrayList<>();

    public Growth(Bench bench, String heading) {
        this.bench = bench;
        table = new Table(heading, "Count", "Time", "Of that, in the collector", "Heap, for each");
    }

    /** The load must not start the script compiler, which works on the heap that is weighed. */
    public void measure(String label, int few, Load load) {
        Heap.neverShrinking(() -> {
            Figures small = new Figures(load, few, bench.samples());
            Figures large = new Figures(load, TIMES * few, bench.samples());
            large.run();
            WarmUp.untilCompiled(small::run, LONGEST_WARM_UP);
            for (int sample = 0; sample < bench.samples(); sample++) {
                small.time(sample);
                large.time(sample);
            }
            compare(label, small, large);
        });
    }

    private void compare(String label, Figures small, Figures large) {
        long smallBytes = small.addRow(label);
        long largeBytes = large.addRow("");
        String what = String.format(Locale.ROOT, "%s: %%s for %,d over that for %,d", label, large.size, small.size);
        double time = Cost.median(large.nanos) / Cost.median(small.nanos);
        targets.add(() -> Target.atMost(AIM, time, what.formatted("time")));
        targets.add(() -> Target.atMost(AIM, largeBytes / (double) smallBytes, what.formatted("heap")));
    }

    public void print() {
        table.print();
        System.out.println("\n" + METHOD);
        targets.forEach(Runnable::run);
    }

    private final class Figures {
        final Load load;
        final int size;
        final double[] nanos;
        final double[] pauses;

        Figures(Load load, int size, int samples) {
            this.load = load;
            this.size = size;
            nanos = new double[samples];
            pauses = new double[samples];
        }

        void run() {
            load.build(size);
            load.clear();
        }

        void time(int sample) {
            run(); // weak references that a run leaves are swept by the next, so that one must be of the same size
            ManagementFactory.getMemoryMXBean().gc();
            long paused = Heap.pausedMillis();
            long start = System.nanoTime();
            run();
            nanos[sample] = (double) (System.nanoTime() - start);
            pauses[sample] = (double) (Heap.pausedMillis() - paused);
        }

        /** Returns the bytes that the load holds. */
        long addRow(String label) {
            long before = Heap.used();
            load.build(size);
            long bytes = Heap.used() - before;
            load.clear();
            table.row(
                    label,
                    String.format(Locale.ROOT, "%,d", size),
                    Cost.of(nanos),
                    String.format(Locale.ROOT, "%.0f ms", Cost.median(pauses)),
                    String.format(Locale.ROOT, "%,d B", bytes / size));
            return bytes;
        }
    }
}

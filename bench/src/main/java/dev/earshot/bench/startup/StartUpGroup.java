package dev.earshot.bench.startup;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A whole process of Earshot's, beside one that has nothing but GraalJS. */
public final class StartUpGroup implements Group {
    private static final String LINE = "hello";
    private static final String SCRIPT = "console.log('" + LINE + "');";
    private static final double AIM = 1.3;

    @Override
    public String name() {
        return "start-up";
    }

    @Override
    public String summary() {
        return "running a one-line game, beside a bare GraalJS context that prints the line";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path game = Files.writeString(Files.createTempFile("earshot-bench", ".js"), SCRIPT);
        int samples = bench.quick() ? 3 : 5;
        List<Launch> launches = List.of(Launch.find(false), Launch.find(true));
        double[][] earshot = new double[2][samples];
        double[][] bare = new double[2][samples];
        try {
            for (int sample = 0; sample < samples; sample++) {
                for (int way = 0; way < launches.size(); way++) {
                    Launch launch = launches.get(way);
                    earshot[way][sample] = (double) launch.time(launch.earshot(game), LINE);
                    bare[way][sample] = (double) launch.time(launch.bare(SCRIPT), LINE);
                }
            }
        } finally {
            Files.delete(game);
        }
        report(Cost.of(earshot[0]), Cost.of(bare[0]), Cost.of(earshot[1]), Cost.of(bare[1]));
        System.out.printf("%nScripts are %s, and each time is the median of %d processes.%n", bench.ownMode(), samples);
    }

    private static void report(Cost earshot, Cost bare, Cost cachedEarshot, Cost cachedBare) {
        new Table("From start to exit", "`earshot run`", "Bare context")
                .row("With no cache, as at first", earshot, bare)
                .row("With Earshot's [start-up cache](command-line.md#the-start-up-cache)", cachedEarshot, cachedBare)
                .print();
        Target.atMost(
                AIM,
                cachedEarshot.nanos() / bare.nanos(),
                "Earshot's time with its cache, over a bare context's with none,");
        Target.atMost(
                AIM,
                cachedEarshot.nanos() / cachedBare.nanos(),
                "Earshot's time over a bare context's, both with the cache,");
        Target.atMost(
                AIM, earshot.nanos() / bare.nanos(), "Earshot's time over a bare context's, neither with a cache,");
    }
}

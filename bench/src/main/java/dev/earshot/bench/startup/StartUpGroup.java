package dev.earshot.bench.startup;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Folders;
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
        return "running a one-line game and a new game's tests, beside a bare GraalJS context";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path top = Files.createTempDirectory("earshot-bench");
        Path oneLine = Files.writeString(top.resolve("game.js"), SCRIPT);
        Path newGame = top.resolve("new");
        int samples = bench.quick() ? 3 : 5;
        List<Launch> launches = List.of(Launch.find(false), Launch.find(true));
        double[][] run = new double[2][samples];
        double[][] test = new double[2][samples];
        double[][] bare = new double[2][samples];
        try {
            launches.get(0).time(launches.get(0).earshot("new", newGame), out -> out.endsWith(newGame.toString()));
            for (int sample = 0; sample < samples; sample++) {
                for (int way = 0; way < launches.size(); way++) {
                    Launch launch = launches.get(way);
                    run[way][sample] = (double) launch.time(launch.earshot("run", oneLine), LINE);
                    test[way][sample] = (double)
                            launch.time(launch.earshot("test", newGame), out -> out.endsWith("passed, 0 failed"));
                    bare[way][sample] = (double) launch.time(launch.bare(SCRIPT), LINE);
                }
            }
        } finally {
            Folders.delete(top);
        }
        new Table("From start to exit", "With the start-up cache", "With none, as at first")
                .row("`earshot run` of one line", Cost.of(run[1]), Cost.of(run[0]))
                .row("`earshot test` of a new game", Cost.of(test[1]), Cost.of(test[0]))
                .row("A bare GraalJS context that prints the line", Cost.of(bare[1]), Cost.of(bare[0]))
                .print();
        compare("run", run, bare);
        compare("test", test, bare);
        System.out.printf("%nScripts are %s, and each time is the median of %d processes.%n", bench.ownMode(), samples);
    }

    private static void compare(String command, double[][] earshot, double[][] bare) {
        String what = command + "'s time over a bare context's, ";
        Target.atMost(AIM, Cost.median(earshot[1]) / Cost.median(bare[0]), what + "only Earshot with its cache,");
        Target.atMost(AIM, Cost.median(earshot[1]) / Cost.median(bare[1]), what + "both with the cache,");
        Target.atMost(AIM, Cost.median(earshot[0]) / Cost.median(bare[0]), what + "neither with a cache,");
    }
}

package dev.earshot.bench.startup;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.io.IOException;
import java.util.List;

/** A run of some seconds, in which compiling must pay for itself. */
public final class RunGroup implements Group {
    /** The launcher would stop the JVM from optimizing the interpreter, since it expects scripts to be compiled. */
    private static final String[] INTERPRETED = {"-Dtruffle.UseFallbackRuntime=true", "-XX:TieredStopAtLevel=4"};

    @Override
    public String name() {
        return "start-starfall";
    }

    @Override
    public String summary() {
        return "all of Starfall under run, with the compiler and without";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        int samples = bench.quick() ? 3 : 5;
        List<Launch> launches = List.of(Launch.find(false), Launch.find(true));
        double[][] usual = new double[2][samples];
        double[][] interpreted = new double[2][samples];
        for (int sample = 0; sample < samples; sample++) {
            for (int way = 0; way < launches.size(); way++) {
                Launch launch = launches.get(way);
                List<String> command = launch.earshot("run", Bench.root().resolve("scripts"));
                usual[way][sample] = (double) launch.time(command, RunGroup::isWon);
                interpreted[way][sample] = (double) launch.time(command, RunGroup::isWon, INTERPRETED);
            }
        }
        new Table("`earshot run` of Starfall", "With the start-up cache", "With none, as at first")
                .row("Scripts " + bench.ownMode(), Cost.of(usual[1]), Cost.of(usual[0]))
                .row("With the compiler turned off", Cost.of(interpreted[1]), Cost.of(interpreted[0]))
                .print();
        Target.atMost(1, Cost.median(usual[1]) / Cost.median(interpreted[1]), "with the cache, the ratio");
        Target.atMost(1, Cost.median(usual[0]) / Cost.median(interpreted[0]), "with none, the ratio");
        System.out.printf("%nEach time is the median of %d processes.%n", samples);
    }

    private static boolean isWon(String output) {
        return output.endsWith("you win");
    }
}

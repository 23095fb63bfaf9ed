package dev.earshot.bench.bus;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Whether a send's cost depends on subscriptions that it does not reach. */
public final class FilteredSendGroup implements Group {
    @Override
    public String name() {
        return "bus-filtered";
    }

    @Override
    public String summary() {
        return "a send to one receiver, among many that filter on other senders";
    }

    private static final int FEW = 100;
    private static final int MANY = 100_000;

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Senders", "Among 100", "Among 100,000");
        Cost few = java(bench, FEW, FEW);
        Cost many = java(bench, MANY, FEW);
        table.row("Java, 100 in turn", few, many);
        // Shown without a target: this adds the processor's cache misses, which no index avoids.
        table.row("Java, all in turn", few, java(bench, MANY, MANY));
        double worst = many.nanos() / few.nanos();
        for (Mode mode : bench.modes()) {
            few = script(bench, mode, FEW);
            many = script(bench, mode, MANY);
            table.row("Scripts " + mode + ", 100 in turn", few, many);
            worst = Math.max(worst, many.nanos() / few.nanos());
        }
        table.print();
        Target.atMost(2, worst, "with 100 senders in turn, the worst time among 100,000 over that among 100");
    }

    private static Cost java(Bench bench, int receivers, int sending) throws RunnerException {
        return bench.java(FilteredSend.class, "send", Map.of("receivers", receivers, "sending", sending));
    }

    private static Cost script(Bench bench, Mode mode, int receivers) throws RunnerException {
        return bench.script(mode, new ScriptCase("bus/send.js", "filtered", receivers), 10_000);
    }
}

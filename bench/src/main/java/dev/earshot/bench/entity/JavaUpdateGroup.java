package dev.earshot.bench.entity;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Earshot's entities beside Ashley's. */
public final class JavaUpdateGroup implements Group {
    @Override
    public String name() {
        return "entity-java";
    }

    @Override
    public String summary() {
        return "one frame of 10,000 moving Java entities";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Components", "Earshot", "Ashley");
        double worst = 0;
        for (int kinds : new int[] {1, 3}) {
            Cost earshot = bench.java(JavaUpdate.class, "update", Map.of("ashley", false, "kinds", kinds));
            Cost ashley = bench.java(JavaUpdate.class, "update", Map.of("ashley", true, "kinds", kinds));
            table.row(kinds == 1 ? "Of one class" : "Of three classes, mixed", earshot, ashley);
            worst = Math.max(worst, earshot.nanos() / ashley.nanos());
        }
        table.print();
        Target.atMost(1, worst, "the worst of Earshot's time over Ashley's");
    }
}

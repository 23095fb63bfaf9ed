package dev.earshot.bench.entity;

import dev.earshot.bench.entity.TemplateLoad.Shape;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Whether a load costs more than its size, however deep inheritance goes. */
public final class TemplateLoadGroup implements Group {
    @Override
    public String name() {
        return "entity-templates";
    }

    @Override
    public String summary() {
        return "loading a library of templates";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Inheritance", "1,000 templates", "10,000 templates");
        double worst = 0;
        for (Shape shape : Shape.values()) {
            Cost few = load(bench, shape, 1000);
            Cost many = load(bench, shape, 10_000);
            table.row(shape.label, few, many);
            worst = Math.max(worst, many.nanos() / few.nanos());
        }
        table.print();
        Target.atMost(12, worst, "the worst time for 10,000 over that for 1,000");
    }

    private static Cost load(Bench bench, Shape shape, int templates) throws RunnerException {
        return bench.java(TemplateLoad.class, "load", Map.of("shape", shape, "templates", templates));
    }
}

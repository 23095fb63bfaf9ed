package dev.earshot.bench.entity;

import dev.earshot.bench.entity.TemplateLoad.Shape;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Growth;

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
    public void run(Bench bench) {
        var growth = new Growth(bench, "Inheritance");
        for (Shape shape : Shape.values()) {
            growth.measure(shape.label, 1000, new TemplateLoad(shape, 10_000));
        }
        growth.print();
    }
}

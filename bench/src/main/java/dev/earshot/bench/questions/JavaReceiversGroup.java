package dev.earshot.bench.questions;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.questions.JavaReceivers.Way;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Whether an annotated method, or an answer, costs a Java send more than a lambda does. */
public final class JavaReceiversGroup implements Group {
    @Override
    public String name() {
        return "bus-annotations";
    }

    @Override
    public String summary() {
        return "one send from Java to 10 lambdas or annotated methods, and one adjust";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        Cost lambdas = measure(bench, Way.LAMBDAS);
        Cost annotations = measure(bench, Way.ANNOTATIONS);
        new Table("10 receivers", "Time")
                .row("`multicast` to lambdas", lambdas)
                .row("`multicast` to methods with `@Receives`", annotations)
                .row("`adjust`", measure(bench, Way.ANSWERS))
                .print();
        Target.atMost(1.1, annotations.nanos() / lambdas.nanos(), "time of annotated methods over that of lambdas");
    }

    private static Cost measure(Bench bench, Way way) throws RunnerException {
        return bench.java(JavaReceivers.class, "send", Map.of("way", way));
    }
}

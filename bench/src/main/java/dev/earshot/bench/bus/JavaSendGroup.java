package dev.earshot.bench.bus;

import dev.earshot.bench.bus.JavaSend.Contender;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Earshot's Java bus beside other Java buses. */
public final class JavaSendGroup implements Group {
    @Override
    public String name() {
        return "bus-java";
    }

    @Override
    public String summary() {
        return "one send from Java to receivers of five classes";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Bus", "1 receiver", "10 receivers", "1,000 receivers", "Allocated, with 10");
        for (Contender contender : Contender.values()) {
            Cost ten = send(bench, contender, 10);
            table.row(contender.label, send(bench, contender, 1), ten, send(bench, contender, 1000), ten.allocation());
        }
        table.print();
    }

    private static Cost send(Bench bench, Contender contender, int receivers) throws RunnerException {
        return bench.java(JavaSend.class, "send", Map.of("contender", contender, "receivers", receivers));
    }
}

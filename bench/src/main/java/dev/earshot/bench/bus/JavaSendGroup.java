package dev.earshot.bench.bus;

import static java.util.Objects.requireNonNull;

import dev.earshot.bench.bus.JavaSend.Contender;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import java.util.EnumMap;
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
        var withTen = new EnumMap<Contender, Cost>(Contender.class);
        for (Contender contender : Contender.values()) {
            Cost ten = send(bench, contender, 10);
            table.row(contender.label, send(bench, contender, 1), ten, send(bench, contender, 1000), ten.allocation());
            withTen.put(contender, ten);
        }
        table.print();

        Cost earshot = requireNonNull(withTen.remove(Contender.EARSHOT));
        withTen.remove(Contender.LOOP);
        double bestPeer =
                withTen.values().stream().mapToDouble(Cost::nanos).min().orElseThrow();
        Target.atMost(1, earshot.nanos() / bestPeer, "with 10 receivers, Earshot's time over the fastest peer's");
        Target.atMost(0, Math.rint(earshot.bytes()), "what Earshot allocates for a send, in bytes,");
    }

    private static Cost send(Bench bench, Contender contender, int receivers) throws RunnerException {
        return bench.java(JavaSend.class, "send", Map.of("contender", contender, "receivers", receivers));
    }
}

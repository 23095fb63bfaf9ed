package dev.earshot.bench.message;

import static dev.earshot.bench.message.Contender.BY_HAND;
import static dev.earshot.bench.message.Contender.EARSHOT;
import static dev.earshot.bench.message.Contender.EARSHOT_RANGED;
import static dev.earshot.bench.message.Contender.KRYO;
import static dev.earshot.bench.message.Contender.PROTOBUF;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.message.Samples.Kind;
import dev.earshot.message.Codec;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.RunnerException;

/** One message as an Earshot record, beside other Java codecs. */
public record JavaMessageGroup(Kind kind) implements Group {
    @Override
    public String name() {
        return "message-java-" + kind.shortName;
    }

    @Override
    public String summary() {
        return kind.label + " to bytes and back, in Java";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        var table = new Table("Codec", "Round trip", "Allocated", "Mean size");
        Map<Contender, Double> nanos = new EnumMap<>(Contender.class);
        for (Contender contender : Contender.values()) {
            Cost cost = bench.java(JavaRoundTrip.class, "roundTrip", Map.of("contender", contender, "kind", kind));
            nanos.put(contender, cost.nanos());
            table.row(contender.label, cost, cost.allocation(), String.format(Locale.ROOT, "%,.1f B", size(contender)));
        }
        table.print();

        ToDoubleFunction<Contender> time = contender -> nanos.getOrDefault(contender, Double.NaN);
        double ours = time.applyAsDouble(EARSHOT);
        double smallest = Contender.PEERS.stream().mapToDouble(this::size).min().orElseThrow();
        Target.atMost(1.5, ours / time.applyAsDouble(BY_HAND), "time over the hand-written code's");
        Target.atMost(
                1,
                ours / Math.min(time.applyAsDouble(KRYO), time.applyAsDouble(PROTOBUF)),
                "time over the faster of Kryo and protobuf");
        Target.atMost(1, size(EARSHOT) - smallest, "bytes more than the smallest peer's");
        Target.atMost(0.99, size(EARSHOT_RANGED) / smallest, "size with ranges over the smallest peer's");
    }

    private double size(Contender contender) {
        Codec<Object> codec = contender.codec(kind);
        return contender.values(kind).stream()
                .mapToInt(value -> codec.encode(value).length)
                .average()
                .orElseThrow();
    }
}

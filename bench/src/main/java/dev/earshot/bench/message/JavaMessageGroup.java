package dev.earshot.bench.message;

import static dev.earshot.bench.message.Contender.BY_HAND;
import static dev.earshot.bench.message.Contender.EARSHOT;
import static dev.earshot.bench.message.Contender.EARSHOT_RANGED;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.message.Samples.Kind;
import dev.earshot.message.Codec;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Earshot's records beside other Java codecs. */
public final class JavaMessageGroup implements Group {
    @Override
    public String name() {
        return "message-java";
    }

    @Override
    public String summary() {
        return "a record to bytes and back, in Java";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        for (Kind kind : Kind.RECORDS) {
            judge(kind, measure(bench, kind, List.of(Contender.values())));
        }
    }

    /** Prints their table, and returns each one's nanoseconds. */
    static ToDoubleFunction<Contender> measure(Bench bench, Kind kind, List<Contender> contenders)
            throws RunnerException {
        var table = new Table(kind.label, "Round trip", "Allocated", "Mean size");
        Map<Contender, Double> nanos = new EnumMap<>(Contender.class);
        for (Contender contender : contenders) {
            Cost cost = bench.java(JavaRoundTrip.class, "roundTrip", Map.of("contender", contender, "kind", kind));
            nanos.put(contender, cost.nanos());
            table.row(
                    contender.label,
                    cost,
                    cost.allocation(),
                    String.format(Locale.ROOT, "%,.1f B", size(contender, kind)));
        }
        table.print();
        return contender -> nanos.getOrDefault(contender, Double.NaN);
    }

    private static void judge(Kind kind, ToDoubleFunction<Contender> time) {
        double ours = time.applyAsDouble(EARSHOT);
        Contender fastest = Collections.min(Contender.LIBRARIES, Comparator.comparingDouble(time));
        double smallest = Stream.concat(Stream.of(BY_HAND), Contender.LIBRARIES.stream())
                .mapToDouble(peer -> size(peer, kind))
                .min()
                .orElseThrow();
        Target.atMost(
                1,
                ours / time.applyAsDouble(fastest),
                kind.label + ": time over the fastest library's (" + fastest.label + ")");
        Target.atMost(1.2, ours / time.applyAsDouble(BY_HAND), kind.label + ": time over the hand-written code's");
        Target.atMost(
                0.99,
                size(EARSHOT_RANGED, kind) / smallest,
                kind.label + ": size with ranges over the smallest peer's");
        Target.atMost(1, size(EARSHOT, kind) - smallest, kind.label + ": size less the smallest peer's, in bytes,");
    }

    static double size(Contender contender, Kind kind) {
        Codec<Object> codec = contender.codec(kind);
        return contender.values(kind).stream()
                .mapToInt(value -> codec.encode(value).length)
                .average()
                .orElseThrow();
    }
}

package dev.earshot.bench.message;

import static dev.earshot.bench.message.Contender.EARSHOT;
import static dev.earshot.bench.message.Contender.FORY;
import static dev.earshot.bench.message.Contender.PROTOBUF;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.message.Samples.Kind;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.runner.RunnerException;

/** Sealed interfaces and maps beside protobuf's oneof and map, and beside Fory. */
public final class ModelMessageGroup implements Group {
    @Override
    public String name() {
        return "message-models";
    }

    @Override
    public String summary() {
        return "a union and a map to bytes and back, in Java";
    }

    @Override
    public void run(Bench bench) throws RunnerException {
        for (Kind kind : List.of(Kind.UNION, Kind.MAP)) {
            var time = JavaMessageGroup.measure(bench, kind, List.of(EARSHOT, FORY, PROTOBUF));
            Target.atMost(1, overBestPeer(time), kind.label + ": time over the faster library's");
            Target.atMost(
                    1,
                    overBestPeer(contender -> JavaMessageGroup.size(contender, kind)),
                    kind.label + ": size over the smaller library's");
        }
    }

    private static double overBestPeer(ToDoubleFunction<Contender> cost) {
        return cost.applyAsDouble(EARSHOT) / Math.min(cost.applyAsDouble(FORY), cost.applyAsDouble(PROTOBUF));
    }
}

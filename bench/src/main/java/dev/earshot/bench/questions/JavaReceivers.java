package dev.earshot.bench.questions;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Question;
import dev.earshot.bus.Receives;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One send from Java to 10 receivers of three classes, subscribed in each of the ways that Java has. */
@State(Scope.Thread)
public class JavaReceivers {
    private static final Signal<Integer> SCORED = Signal.of("scored", int.class);
    private static final Question<Integer, Integer> ADJUSTED = Question.of(SCORED, int.class);

    public enum Way {
        LAMBDAS,
        ANNOTATIONS,
        ANSWERS
    }

    abstract static class Scorer {
        long total;

        abstract Consumer<Integer> lambda();
    }

    static final class Hud extends Scorer {
        @Receives
        void scored(Integer points) {
            total += points;
        }

        @Override
        Consumer<Integer> lambda() {
            return this::scored;
        }
    }

    static final class Level extends Scorer {
        @Receives
        void scored(Integer points) {
            total += points;
        }

        @Override
        Consumer<Integer> lambda() {
            return this::scored;
        }
    }

    static final class Sound extends Scorer {
        @Receives
        void scored(Integer points) {
            total += points;
        }

        @Override
        Consumer<Integer> lambda() {
            return this::scored;
        }
    }

    @Param("LAMBDAS")
    public Way way;

    private final Bus bus = Bus.create();
    private final List<Scorer> scorers = IntStream.range(0, 10)
            .mapToObj(i -> i % 3 == 0 ? new Hud() : i % 3 == 1 ? new Level() : new Sound())
            .toList();

    @Setup
    public void subscribe() {
        for (Scorer scorer : scorers) {
            switch (way) {
                case LAMBDAS -> bus.receive(scorer, Sender.ANY, SCORED, scorer.lambda());
                case ANNOTATIONS -> bus.receiveAll(scorer, Sender.ANY);
                case ANSWERS ->
                    bus.answer(scorer, Sender.ANY, ADJUSTED, points -> {
                        scorer.total += points;
                        return points;
                    });
            }
        }
    }

    @Benchmark
    public int send() {
        return way == Way.ANSWERS ? bus.adjust(this, ADJUSTED, 3) : bus.multicast(this, SCORED, 3);
    }

    @TearDown
    public void check() {
        if (scorers.stream().anyMatch(scorer -> scorer.total == 0 || scorer.total != scorers.get(0).total)) {
            throw new IllegalStateException("a receiver missed a send");
        }
    }
}

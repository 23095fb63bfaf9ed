package dev.earshot.bench.entity;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Growth;
import dev.earshot.bench.harness.Heap;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.ScriptGame;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bus.Signal;
import dev.earshot.game.Game;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** What saving and restoring cost, beside the least that any way of doing it must: JSON, and spawning. */
public final class SavingGroup implements Group {
    private static final int ENTITIES = 10_000;
    private static final int WARM_UP_ROUNDS = 12;
    private static final ScriptCase FOES = new ScriptCase("saving/foes.js", "foes", 0);

    /** Nanoseconds. */
    private record Round(double spawn, double json, double save, double restore) {
        double both() {
            return save + restore;
        }
    }

    @Override
    public String name() {
        return "saving";
    }

    @Override
    public String summary() {
        return "10,000 and 100,000 script entities of 3 components, saved as JSON text and restored from it";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Mode mode = bench.modes().get(0);
        List<Round> few = new ArrayList<>();
        List<Round> many = new ArrayList<>();
        try (var script = mode == Mode.COMPILED ? ScriptGame.open(FOES, 0) : ScriptGame.openInterpreted(bench, FOES)) {
            Game game = script.game();
            Heap.neverShrinking(() -> {
                round(game, 10 * ENTITIES);
                for (int i = 0; i < WARM_UP_ROUNDS; i++) {
                    round(game, ENTITIES);
                }
                for (int sample = 0; sample < (bench.quick() ? 3 : bench.samples()); sample++) {
                    many.add(round(game, 10 * ENTITIES));
                    round(game, ENTITIES); // sweeps the weak references that the larger round left
                    few.add(round(game, ENTITIES));
                }
            });
        }
        var table = new Table("Entities, " + mode, "Saving", "Restoring", "JSON of the same fields", "Spawning");
        addRow(table, ENTITIES, few);
        addRow(table, 10 * ENTITIES, many);
        table.print();
        System.out.println("\n" + Growth.METHOD);
        double both = cost(few, Round::both).nanos();
        Target.atMost(
                5,
                both / cost(few, round -> round.json + round.spawn).nanos(),
                "saving and restoring 10,000, over JSON and spawning");
        Target.atMost(12, cost(many, Round::both).nanos() / both, "the time for 100,000 over that for 10,000");
    }

    private static void addRow(Table table, int size, List<Round> rounds) {
        table.row(
                String.format(Locale.ROOT, "%,d", size),
                cost(rounds, Round::save),
                cost(rounds, Round::restore),
                cost(rounds, Round::json),
                cost(rounds, Round::spawn));
    }

    private static Cost cost(List<Round> rounds, ToDoubleFunction<Round> part) {
        return Cost.of(rounds.stream().mapToDouble(part).toArray());
    }

    private static Round round(Game game, int size) {
        ManagementFactory.getMemoryMXBean().gc();
        double spawn = time(game, "spawnFoes", size);
        time(game, "playFoes", size);
        double json = time(game, "copyAsJson", size);
        double save = time(game, "saveFoes", size);
        time(game, "clearFoes", size);
        double restore = time(game, "restoreFoes", size);
        time(game, "compareFoes", size);
        time(game, "clearFoes", size);
        return new Round(spawn, json, save, restore);
    }

    private static double time(Game game, String step, int size) {
        long start = System.nanoTime();
        game.bus().multicast(game, Signal.of(step, Integer.class), size);
        return (double) (System.nanoTime() - start);
    }
}

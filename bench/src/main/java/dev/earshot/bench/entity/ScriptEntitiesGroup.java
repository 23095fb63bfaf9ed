package dev.earshot.bench.entity;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Heap;
import dev.earshot.bench.harness.Mode;
import dev.earshot.bench.harness.ScriptCase;
import dev.earshot.bench.harness.ScriptGame;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.harness.WarmUp;
import dev.earshot.game.Game;
import java.io.IOException;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** What a crowd of script entities costs a frame, and whether those that have gone leave anything behind. */
public final class ScriptEntitiesGroup implements Group {
    private static final int ENTITIES = 10_000;
    private static final int REPLACED_PER_FRAME = 200;
    private static final double FRAME_NANOS = 1e9 / 60;
    private static final ScriptCase SWARM = new ScriptCase("entity/swarm.js", "swarm", ENTITIES);

    @Override
    public String name() {
        return "entity-scripts";
    }

    @Override
    public String summary() {
        return "one frame of 10,000 moving script entities, of which 200 are destroyed and spawned";
    }

    @Override
    public void run(Bench bench) throws RunnerException, IOException, InterruptedException {
        var table = new Table("Scripts", "A frame", "Allocated");
        double compiled = Double.NaN;
        for (Mode mode : bench.modes()) {
            Cost frame = bench.script(mode, SWARM, 1);
            table.row(mode.toString(), frame, frame.allocation());
            compiled = mode == Mode.COMPILED ? frame.nanos() : compiled;
        }
        table.print();
        if (!Double.isNaN(compiled)) {
            Target.atMost(0.25, compiled / FRAME_NANOS, "compiled, the share of a 60 Hz frame");
        }
        weigh(bench.quick() ? 1000 : 5000);
    }

    private static void weigh(int frames) throws IOException, InterruptedException {
        try (var script = ScriptGame.open(SWARM, 1)) {
            Game game = script.game();
            WarmUp.untilCompiled(game::step);
            long before = Heap.usedAtRest();
            for (int frame = 0; frame < frames; frame++) {
                game.step();
            }
            Target.atMost(
                    1,
                    Heap.mebibytes(Heap.usedAtRest() - before),
                    String.format(
                            Locale.ROOT,
                            "the heap's growth, in MiB, while %,d entities come and go",
                            frames * REPLACED_PER_FRAME));
        }
    }
}

package dev.earshot.bench.server;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Heap;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.game.Game;
import dev.earshot.game.internal.GameLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a room's game takes while it waits at its title, on an engine that others have used. */
public final class RoomHeapGroup implements Group {
    private static final int FEW = 10;
    private static final int FRAMES = 10;

    private record Load(double bytes, double nanos) {}

    @Override
    public String name() {
        return "server-idle";
    }

    @Override
    public String summary() {
        return "the heap and time for opening Starfall rooms, each with one idle player";
    }

    @Override
    public void run(Bench bench) {
        try (var engine = ScriptEngine.create()) {
            open(engine, 10 * FEW);
            Load few = open(engine, FEW);
            Load many = open(engine, 10 * FEW);
            var table = new Table("Rooms", "Heap for each", "Time for each");
            row(table, FEW, few);
            row(table, 10 * FEW, many);
            table.print();
            Target.atMost(12, many.bytes / few.bytes, "the heap of 100 rooms over that of 10");
            Target.atMost(12, many.nanos / few.nanos, "the time to open 100 rooms over that for 10");
        }
    }

    private static void row(Table table, int rooms, Load load) {
        table.row(
                String.valueOf(rooms),
                String.format(Locale.ROOT, "%,.0f KiB", load.bytes / rooms / 1024),
                String.format(Locale.ROOT, "%.1f ms", load.nanos / rooms / 1e6));
    }

    private static Load open(ScriptEngine engine, int rooms) {
        var builder = Earshot.builder()
                .engine(engine)
                .scripts(Bench.root().resolve("scripts"))
                .output(line -> {});
        List<Game> games = new ArrayList<>();
        long before = Heap.usedAtRest();
        long start = System.nanoTime();
        for (int room = 0; room < rooms; room++) {
            var game = (GameLoop) builder.build();
            game.network().setOutside(new OneClient(message -> {}));
            for (int frame = 0; frame < FRAMES; frame++) {
                game.step();
            }
            games.add(game);
        }
        long nanos = System.nanoTime() - start;
        long bytes = Heap.usedAtRest() - before;
        games.forEach(Game::close);
        return new Load((double) bytes, (double) nanos);
    }
}

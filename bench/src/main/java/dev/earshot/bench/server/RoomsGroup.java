package dev.earshot.bench.server;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Folders;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.common.internal.Percentiles;
import dev.earshot.tools.Bot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A full server, on the machine that also runs its players. */
public final class RoomsGroup implements Group {
    private static final int ROOMS = Integer.getInteger("bench.rooms", 25);
    private static final int PLAYERS_PER_ROOM = 4;

    /** Those of the present stretch. */
    private volatile Percentiles latencies = new Percentiles(Bot.LATENCY_STEP);

    private final boolean oneCore;

    /** With {@code oneCore}, which needs Linux, the server is held to one and may refuse rooms. Otherwise it takes all. */
    public RoomsGroup(boolean oneCore) {
        this.oneCore = oneCore;
    }

    @Override
    public String name() {
        return oneCore ? "server-one-core" : "server-rooms";
    }

    @Override
    public String summary() {
        return oneCore
                ? "the bots of server-rooms on a server that is held to one core, and may refuse rooms"
                : "100 bots in 25 Starfall rooms, each bot sending 10 keys and 10 numbered signals a second";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Duration stretch = Duration.ofSeconds(Long.getLong("bench.seconds", bench.quick() ? 10 : 45));
        Path game = starfallWithNumbers();
        long began = System.nanoTime();
        try (var server = serve(game)) {
            double opened = (System.nanoTime() - began) / 1e9;
            List<CountingBot> bots = fill(server);
            var table = new Table(
                    "Seconds",
                    "Frames missed",
                    "Frame, median",
                    "p99",
                    "Key to frame, median",
                    "p99",
                    "Server's cores",
                    "Bytes a second to a bot");
            double[] missed = new double[3];
            for (int part = 0; part < missed.length; part++) {
                latencies = new Percentiles(Bot.LATENCY_STEP);
                var before = server.frames();
                Duration used = server.processorTime();
                long bytes = bytesReceived(bots);
                Bot.actRoundRobin(bots, CountingBot::act, stretch, () -> false);
                var after = server.frames();
                missed[part] = after.percentMissedSince(before);
                table.row(
                        part * stretch.toSeconds() + " to " + (part + 1) * stretch.toSeconds(),
                        show(missed[part], "%"),
                        show(after.medianMillis(), " ms"),
                        show(after.p99Millis(), " ms"),
                        show(latencies.percentile(50), " ms"),
                        show(latencies.percentile(99), " ms"),
                        show(server.processorTime().minus(used).toMillis() / (double) stretch.toMillis(), ""),
                        (bytesReceived(bots) - bytes) / bots.size() / stretch.toSeconds());
            }
            table.print();
            System.out.printf(
                    Locale.ROOT,
                    "%nThe server opened %.0f s after its start, and took %d of the %d rooms.%n",
                    opened,
                    bots.size() / PLAYERS_PER_ROOM,
                    ROOMS);
            Target.atMost(5, missed[0], "the percentage of frames missed in the first stretch");
            Target.atMost(oneCore ? 5 : 1, Math.max(missed[1], missed[2]), "the highest percentage in a later stretch");
            Target.atMost(
                    0,
                    bots.stream().mapToInt(CountingBot::lostOrReordered).sum(),
                    String.format(
                            Locale.ROOT,
                            "of %,d numbered signals, the count lost or out of turn",
                            bots.stream().mapToInt(CountingBot::sent).sum()));
            bots.forEach(bot -> bot.client().drop());
        } finally {
            Folders.delete(game);
        }
    }

    private ServerProcess serve(Path game) throws IOException {
        return oneCore
                ? new ServerProcess(
                        List.of("taskset", "-c", "0", ServerProcess.launcher(), "serve", game.toString(), "--port=0"))
                : new ServerProcess("serve", game, "--limit=missed-percent=100");
    }

    /** Stops at the first room that the server refuses. */
    private List<CountingBot> fill(ServerProcess server) throws IOException {
        List<CountingBot> bots = new ArrayList<>();
        try {
            for (int i = 0; i < ROOMS * PLAYERS_PER_ROOM; i++) {
                bots.add(new CountingBot(server.room("room" + i / PLAYERS_PER_ROOM), i, time -> latencies.add(time)));
            }
        } catch (IOException refused) {
            if (!oneCore || !String.valueOf(refused.getMessage()).contains("busy")) {
                throw refused;
            }
        }
        return bots;
    }

    private static Path starfallWithNumbers() throws IOException {
        Path game = Files.createTempDirectory("earshot-bench");
        Folders.copy(Bench.root().resolve("scripts"), game);
        Files.copy(Bench.root().resolve("bench/src/main/js/server/numbered.js"), game.resolve("numbered.js"));
        Files.writeString(game.resolve("main.js"), "import \"./numbered.js\";\n", StandardOpenOption.APPEND);
        return game;
    }

    private static long bytesReceived(List<CountingBot> bots) {
        return bots.stream().mapToLong(bot -> bot.client().bytesReceived()).sum();
    }

    private static String show(double figure, String unit) {
        return String.format(Locale.ROOT, "%.2f%s", figure, unit);
    }
}

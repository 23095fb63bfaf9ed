package dev.earshot.bench.server;

import dev.earshot.bench.harness.Bench;
import dev.earshot.bench.harness.Cost;
import dev.earshot.bench.harness.Folders;
import dev.earshot.bench.harness.Group;
import dev.earshot.bench.harness.Table;
import dev.earshot.bench.harness.Target;
import dev.earshot.bench.startup.Launch;
import dev.earshot.client.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One game, written with and without types, started and saved. */
public final class TypeScriptGroup implements Group {
    private static final int FILES = 50;
    private static final int WARM_UP_SAVES = 10;
    private static final double AIM = 1.3;
    private static final String LINE = "defeated " + (FILES - 1);

    /** What stands between « and » is left out of the JavaScript. */
    private static final String FOE = """
            import { disconnect, game, multicast, receive } from "earshot";
            «
            export interface Hit {
              damage: number;
              kind: "cut" | "burn";
            }

            type Place = { x: number; y: number };
            »
            export class Foe# {
              «private »health«: number» = # + 10;
              «private readonly »hits«: Hit[]» = [];
              «readonly »place«: Place» = { x: #, y: 0 };

              constructor() {
                receive(this, 0, "hit#");
              }

              hit#(hit«: Hit»)«: void» {
                this.hits.push(hit);
                this.health -= hit.kind === "burn" ? hit.damage * 2 : hit.damage;
                if (this.health > 0) return;
                multicast(this, "defeated", this.damageOf("cut"));
                disconnect(this);
              }

              damageOf(kind«: Hit["kind"]»)«: number» {
                return this.hits.filter((hit) => hit.kind === kind).reduce((sum, hit) => sum + hit.damage, 0);
              }

              moveTowards({ x, y }«: Place», speed«: number»)«: boolean» {
                const distance = Math.hypot(x - this.place.x, y - this.place.y);
                if (distance <= speed) return true;
                this.place.x = Math.min(game.width, this.place.x + ((x - this.place.x) * speed) / distance);
                this.place.y = Math.min(game.height, this.place.y + ((y - this.place.y) * speed) / distance);
                return false;
              }
            }
            """;

    @Override
    public String name() {
        return "typescript";
    }

    @Override
    public String summary() {
        return "starting and saving a game of " + FILES + " TypeScript files, beside the same game in JavaScript";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("earshot-bench");
        try {
            measure(folder, bench.quick() ? 3 : 5, bench.quick() ? 10 : 30);
        } finally {
            Folders.delete(folder);
        }
    }

    private static void measure(Path folder, int starts, int saves) throws IOException, InterruptedException {
        Launch launch = Launch.find(true);
        List<Path> mains = List.of(folder.resolve("typed/main.ts"), folder.resolve("plain/main.js"));
        double[][] first = new double[2][starts];
        double[][] again = new double[2][starts];
        double[][] oneChanged = new double[2][starts];
        for (int sample = 0; sample < starts; sample++) {
            for (int game = 0; game < 2; game++) {
                Path main = mains.get(game);
                write(main);
                first[game][sample] = (double) launch.time(launch.earshot("run", main), LINE);
                again[game][sample] = (double) launch.time(launch.earshot("run", main), LINE);
                Files.writeString(main, Files.readString(main) + Author.uniqueComment());
                oneChanged[game][sample] = (double) launch.time(launch.earshot("run", main), LINE);
            }
        }
        double[][] saved = {saveUnderPlay(mains.get(0), saves), saveUnderPlay(mains.get(1), saves)};
        new Table("", "TypeScript", "JavaScript")
                .row("`earshot run`, with every file new", Cost.of(first[0]), Cost.of(first[1]))
                .row("With one file changed", Cost.of(oneChanged[0]), Cost.of(oneChanged[1]))
                .row("With none changed", Cost.of(again[0]), Cost.of(again[1]))
                .row("From a save to the new code running, under `play`", Cost.of(saved[0]), Cost.of(saved[1]))
                .print();
        Target.atMost(AIM, ratio(first), "TypeScript's first start over JavaScript's");
        Target.atMost(AIM, ratio(again), "TypeScript's later start over JavaScript's");
        Target.atMost(AIM, ratio(saved), "TypeScript's time from a save to running, over JavaScript's,");
        System.out.printf(
                "%nEach time is the median of %d processes, with the start-up cache, or of %d saves after %d.%n",
                starts, saves, WARM_UP_SAVES);
    }

    private static double ratio(double[][] nanos) {
        return Cost.median(nanos[0]) / Cost.median(nanos[1]);
    }

    /** No cache has seen any of the files. */
    private static void write(Path main) throws IOException {
        boolean typed = main.toString().endsWith(".ts");
        Files.createDirectories(main.resolveSibling("foes"));
        var script = new StringBuilder("let count = 0;\nreceive({}, 0, 'defeated', () => count++);\n");
        for (int i = 1; i < FILES; i++) {
            String foe = FOE.replace("#", String.valueOf(i)).replaceAll(typed ? "[«»]" : "«[^»]*»", "");
            Files.writeString(main.resolveSibling("foes/" + i + (typed ? ".ts" : ".js")), foe + Author.uniqueComment());
            script.append(
                    "import { Foe# } from './foes/#.js';\nmulticast(new Foe#(), 'hit#', { damage: 99, kind: 'cut' });\n"
                            .replace("#", String.valueOf(i)));
        }
        Files.writeString(main, script + "console.log('defeated', count);\n" + Author.uniqueComment());
    }

    private static double[] saveUnderPlay(Path main, int saves) throws IOException, InterruptedException {
        var author = new Author(main);
        try (var server = new ServerProcess("play", main, "--no-open");
                Client unused = server.room("main").listener(author).join()) {
            author.save(WARM_UP_SAVES);
            return author.save(saves);
        }
    }
}

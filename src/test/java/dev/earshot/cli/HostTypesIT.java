package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.bus.Signal;
import dev.earshot.fixtures.Tsc;
import dev.earshot.game.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real {@code tsc} checks scripts against what a Java host gives them. */
public class HostTypesIT {
    private static final String RIGHT = """
            import { anyOf, host, type Java } from "earshot";
            const coin: Java.Coin = new host.Coin(5);
            host.world.coins.push(coin);
            coin.value += host.world.count((each) => each.value > 1) + (host.world.byName.get("a")?.value ?? 0);
            coin.state = "NEW";
            receive({ hit(damage: number, by: Java.Coin) {} }, anyOf(host.World), "hit");
            multicast(coin, "hit", host.lives + host.dice.roll(6), coin);
            """;

    private static final String WRONG = """
            import { host } from "earshot"; const coin = host.world.coins[0];
            coin.vaule = 1;
            coin.value = "many";
            coin.id = 1n;
            coin.state = "OLD";
            host.wrold;
            new host.World();
            host.dice.roll("six");
            host.world.count((each) => each.value);
            multicast(coin, "hit", coin, 5);
            """;

    public static final class Coin {
        public final long id = 1;
        public int value;
        public Thread.State state;

        public Coin(int value) {
            this.value = value;
        }
    }

    public static final class World {
        public final List<Coin> coins = new ArrayList<>();
        public final Map<String, Coin> byName = Map.of();

        public int count(Predicate<? super Coin> test) {
            return (int) coins.stream().filter(test).count();
        }
    }

    public static final class Dice {
        public int roll(int sides) {
            return sides;
        }
    }

    record Hit(int damage, Coin by) {}

    @Test
    void eachMistakeIsRefusedAndTheRightScriptRuns(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("main.ts"), RIGHT);
        Files.writeString(folder.resolve("wrong.ts"), WRONG);
        Files.writeString(
                folder.resolve("tsconfig.json"),
                "{ \"compilerOptions\": { \"strict\": true, \"noEmit\": true, \"target\": \"es2023\", \"types\": [] } }");
        var world = new World();
        try (Game game = Earshot.builder()
                .scripts(folder)
                .exposeClass(World.class)
                .exposeConstructors(Coin.class)
                .expose("world", world)
                .expose("dice", new Dice())
                .expose("lives", 3)
                .writeTypes(Signal.of("hit", Hit.class))
                .build()) {
            game.start();
        }
        assertThat(world.coins.get(0).value).isEqualTo(6);
        String said = Tsc.check(folder, "tsconfig.json").out();
        assertThat(said.lines()
                        .filter(line -> line.contains("error TS"))
                        .map(line -> line.split(",", 2)[0])
                        .distinct())
                .as(said)
                .containsExactlyElementsOf(IntStream.rangeClosed(2, 10)
                        .mapToObj(line -> "wrong.ts(" + line)
                        .toList());
    }
}

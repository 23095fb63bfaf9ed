package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import dev.earshot.ScriptEngine;
import dev.earshot.bus.Signal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The instances of exposed classes. */
public class LiveObjectsTest extends Games {
    public interface Solid {
        int weight();
    }

    public static class Vector {
        public float x;
        public double y;

        public Vector(float x, double y) {
            this.x = x;
            this.y = y;
        }
    }

    public static class Coin implements Solid {
        public final Vector position = new Vector(1, 2);
        public final int id = 7;
        public int value = 5;
        public long seed = 3;
        public boolean taken;
        public String label;
        public Thread.State state = Thread.State.NEW;
        int secret = 42;

        @Override
        public int weight() {
            return value * 2;
        }
    }

    public static class GoldCoin extends Coin {
        public int carats = 18;
    }

    public static class Bag implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.of("a", "b").iterator();
        }
    }

    public record Stats(int health) {}

    public static class World {
        public final List<Coin> coins = new ArrayList<>(List.of(new Coin(), new GoldCoin()));
        public final List<Float> speeds = new ArrayList<>();
        public final List<String> fixed = List.of("one");
        public final Map<String, Integer> scores = new LinkedHashMap<>();
        public final Set<String> flags = new LinkedHashSet<>();
        public final int[] tiles = {1, 2, 3};
        public final Bag bag = new Bag();
        public final StringBuilder unexposed = new StringBuilder("text");
        public final Stats stats = new Stats(3);
        public Coin held;
        public List<Coin> kept = new ArrayList<>();
        public Set<String> names;
        public Map<Integer, String> byId;
        public byte[] pixels = {-1};

        public List<Coin> all() {
            return coins;
        }

        public boolean isAll(List<Coin> given) {
            return given == coins;
        }

        public Class<?> type() {
            return World.class;
        }
    }

    private final World world = new World();

    @Override
    Game build(Earshot.Builder builder) {
        return builder.exposeClass(World.class, Coin.class, Solid.class)
                .exposeConstructors(Vector.class)
                .expose("world", world)
                .errorOutput(output::add)
                .build();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fieldsAreReadAndWrittenInJava(boolean sharedEngine) {
        Earshot.Builder builder = game("""
                on("picked", (coin) => {
                  log(coin.value, coin.seed, coin.taken, coin.label, coin.state, coin.position.x, coin.id);
                  Object.assign(coin, { value: 9, seed: 4n, taken: true, label: "odd", state: "BLOCKED" });
                  coin.position.x += 0.1;
                  coin.position.y = 0.1;
                  host.world.held = coin;
                  log(coin.weight(), coin === host.world.coins[0]);
                  for (const [field, bad] of [["value", 1.5], ["value", null], ["taken", 1], ["id", 1]]) {
                    attempt(() => (coin[field] = bad));
                  }
                });
                """);
        Coin coin = world.coins.get(0);
        try (var engine = ScriptEngine.create();
                Game game = build(sharedEngine ? builder.engine(engine) : builder)) {
            game.start();
            game.bus().multicast(this, Signal.of("picked", Coin.class), coin);
        }
        assertThat(failures).isEmpty();
        assertThat(output)
                .containsExactly(
                        "5 3n false null NEW 1 7",
                        "18 true",
                        "TypeError: Coin.value is 1.5; allowed: a whole number from -2147483648 to 2147483647",
                        "TypeError: Coin.value is null; allowed: a whole number from -2147483648 to 2147483647",
                        "TypeError: Coin.taken is 1; allowed: true or false",
                        "TypeError: Coin.id is final, so it cannot be set");
        assertThat(List.of(coin.value, coin.seed, coin.taken, coin.label, coin.state, coin.position.x, coin.position.y))
                .containsExactly(9, 4L, true, "odd", Thread.State.BLOCKED, 1.1f, 0.1);
        assertThat(world.held).isSameAs(coin);
    }

    @Test
    void whatIsNotExposedStaysOutOfReach() {
        assertThat(run("""
                const { coins, unexposed } = host.world;
                attempt(() => coins[0].vaule);
                attempt(() => (coins[0].vaule = 1));
                for (const name of ["secret", "carats", "getClass", "notify"]) attempt(() => coins[1][name]);
                log(unexposed.append, host.world.type().forName, Reflect.ownKeys(coins[0]).length);
                attempt(() => new host.Coin());
                attempt(() => (host.world = 1) && "set");
                attempt(() => (host.more = 1) && "set");
                """))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .endsWith("Coin has no public field or method \"vaule\" (did you mean \"value\"?)"),
                        line -> assertThat(line).contains("did you mean \"value\""),
                        line -> assertThat(line).contains("no public field or method \"secret\""),
                        line -> assertThat(line).contains("no public field or method \"carats\""),
                        line -> assertThat(line).contains("no public field or method \"getClass\""),
                        line -> assertThat(line).contains("no public field or method \"notify\""),
                        line -> assertThat(line).isEqualTo("undefined undefined 0"),
                        line -> assertThat(line).endsWith("the host can allow it with exposeConstructors"),
                        line -> assertThat(line).startsWith("TypeError"),
                        line -> assertThat(line).startsWith("TypeError: host.more cannot be set"));
    }

    @Test
    void aLiveObjectIsASenderAKindAndAnOrdinaryValue() {
        assertThat(run("""
                import { anyOf } from "earshot";
                const [coin] = host.world.coins, vector = new host.Vector(3, 4);
                receive({}, anyOf(host.Solid), "hit", () => log("solid", currentSender()));
                multicast(vector, "hit");
                multicast(coin, "hit");
                log(vector.y, vector instanceof host.Vector, coin instanceof host.Vector, (await coin) === coin);
                """)).containsExactly("solid Coin", "4 true false true");
    }

    @Test
    void collectionsAreLive() {
        assertThat(run("""
                const { coins, speeds, fixed, scores, flags, tiles, bag } = host.world;
                log(Array.isArray(coins), coins === host.world.all(), host.world.isAll(coins), coins.map((c) => c.value));
                for (const coin of coins) coins.splice(coins.indexOf(coin), 1);
                speeds.push(3, 1.5, 2);
                speeds.sort();
                speeds.unshift(8, 9);
                log(speeds.shift(), speeds.pop(), speeds, JSON.stringify(speeds));
                scores.set("ann", 1).set("bob", 2).delete("ann");
                flags.add("red");
                tiles[1] = 9;
                log([...scores], scores.get("bob"), scores.get(5), scores.size, flags.has("red"), [...bag], tiles.length);
                for (const wrong of [() => speeds.push("fast"), () => fixed.push("two"), () => tiles.push(4)]) attempt(wrong);
                attempt(() => (scores.cy = 3));
                """))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("true true true [ 5, 5 ]"),
                        line -> assertThat(line).isEqualTo("8 3 [ 9, 1.5, 2 ] [9,1.5,2]"),
                        line -> assertThat(line).isEqualTo("[ [ \"bob\", 2 ] ] 2 undefined 1 true [ \"a\", \"b\" ] 3"),
                        line -> assertThat(line)
                                .isEqualTo("TypeError: an item for this ArrayList is \"fast\"; allowed: a number"),
                        line -> assertThat(line).startsWith("TypeError: Java does not allow this change"),
                        line -> assertThat(line)
                                .isEqualTo("TypeError: Java's int[] keeps its length, so it has no push"),
                        line -> assertThat(line).startsWith("TypeError"));
        assertThat(world.coins).isEmpty();
        assertThat(world.speeds).containsExactly(9f, 1.5f, 2f);
        assertThat(world.scores).isEqualTo(Map.of("bob", 2));
        assertThat(world.flags).containsExactly("red");
        assertThat(world.tiles).containsExactly(1, 9, 3);
    }

    @Test
    void aCollectionFromAScriptIsOneThatJavaCanKeep() {
        assertThat(run("""
                const { world } = host;
                world.kept = world.coins.filter((coin, i) => i === 1);
                world.names = new Set(["a"]);
                world.byId = new Map([[1, "one"]]);
                world.pixels[0] -= 55;
                receive({}, world.coins, "changed", () => log(currentSender() === world.coins));
                multicast(world.coins, "changed");
                attempt(() => (world.byId = { 2: "two" }));
                attempt(() => (world.kept = world.fixed));
                attempt(() => (world.stats.health = 1));
                attempt(() => delete world.coins[0]);
                """))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("true"),
                        line -> assertThat(line)
                                .startsWith("TypeError: a key of World.byId is \"2\"; allowed: a whole"),
                        line -> assertThat(line).isEqualTo("TypeError: World.kept[0] is \"one\"; allowed: a Coin"),
                        line -> assertThat(line).startsWith("TypeError"),
                        line -> assertThat(line).startsWith("TypeError"));
        world.kept.add(null);
        world.names.add("b");
        assertThat(world.kept).containsExactly(world.coins.get(1), null);
        assertThat(world.names).containsExactly("a", "b");
        assertThat(world.byId).isEqualTo(Map.of(1, "one"));
        assertThat(world.pixels).containsExactly(200);
    }

    public static class Api {
        public int lives = 3;

        public boolean isOver() {
            return lives == 0;
        }
    }

    @Test
    void aWriteThatCannotReachJavaGetsOneWarning() {
        int status = play(game("""
                for (const api of [host.api, host.other]) Object.assign(api, { lives: 9, over: true, note: "mine" });
                log(host.api.lives, host.api.note);
                """).expose("api", new Api()).expose("other", new Api()));
        assertThat(output)
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("main.js:1: warning: setting Api.lives does not reach Java"),
                        line -> assertThat(line).contains("setting Api.over does not"),
                        line -> assertThat(line).isEqualTo("9 mine"));
        assertThat(status).isZero();
    }

    @Test
    void aClassThatScriptsCouldNotUseIsRefused() {
        var builder = Earshot.builder().exposeClass(Vector.class);
        assertThatThrownBy(() -> builder.exposeClass(Object.class))
                .hasMessageStartingWith("cannot expose java.lang.Object");
        assertThatThrownBy(() -> builder.exposeConstructors(Solid.class)).hasMessageContaining("no public constructor");
        assertThatThrownBy(() -> builder.exposeClass(java.util.Vector.class))
                .hasMessageContaining("different simple names");
    }
}

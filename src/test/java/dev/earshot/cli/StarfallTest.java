package dev.earshot.cli;

import static dev.earshot.cli.Outcome.ROOT;
import static dev.earshot.cli.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarfallTest {
    static final Path ACCOUNT = ROOT.resolve("src/test/resources/starfall.txt");

    private static final Path GAME = ROOT.resolve("scripts");
    private static final int TEN_MINUTES = 36_000;

    @Test
    void theDefaultSeedGivesTheSameAccountOnEveryJdk() throws IOException {
        Outcome outcome = earshot("run", GAME);
        assertThat(outcome.lines()).isEqualTo(Files.readAllLines(ACCOUNT));
        assertThat(outcome.complaints()).isEmpty();
        assertThat(outcome.status()).isZero();
    }

    @Test
    void everySeedGivesAnotherGameThatEndsWithinSixtyLines() {
        var accounts = new HashSet<String>();
        for (int seed = 0; seed < Integer.getInteger("starfall.seeds", 4); seed++) {
            Outcome outcome = earshot("run", GAME, "--seed", seed, "--frames", TEN_MINUTES);
            assertThat(outcome.complaints()).as("seed %s", seed).isEmpty();
            assertThat(outcome.lines()).as("seed %s", seed).hasSizeLessThanOrEqualTo(60);
            assertThat(outcome.out())
                    .contains("smart bomb", "level 1 complete")
                    .containsPattern("(you win|game over)\\R\\z");
            assertThat(accounts.add(outcome.out()))
                    .as("seed %s is a new game", seed)
                    .isTrue();
        }
    }

    @Test
    void aShipEarnsABombForEachThousandOfItsOwnPoints(@TempDir Path copy) throws Exception {
        checkWithMain(copy, """
                receive({}, game, "start", () => {
                  const [mine, other] = [1, 2].map(() => spawn("ship", { Ship: { pilot: {} } }).get("Ship"));
                  for (const points of [999, 1, 2600, 399, 1]) {
                    mine.score.add(points);
                    console.log(mine.bombs, other.bombs);
                  }
                  game.quit();
                });
                // expect: 0 0
                // expect: 1 0
                // expect: 3 0
                // expect: 3 0
                // expect: 4 0
                """);
    }

    @Test
    void aLevelCountsWhatIsInPlayAndEndsOnceAtTwentyThousand(@TempDir Path copy) throws Exception {
        checkWithMain(copy, """
                import { Hud } from "./hud.js";
                import { Level } from "./level.js";
                import { Score } from "./score.js";
                declareSignal("levelChanged", { sticky: true });
                receive({}, game, "start", async () => {
                  const hud = new Hud(), level = new Level(1, "Test"), a = new Score(), b = new Score();
                  multicast({}, "levelLoaded", level);
                  receive({}, level, "levelComplete", () => console.log(`complete in frame ${game.frame}`));
                  const [drone] = ["drone", "weaver", "lifeboat", "rapid-capsule"].map((name) => spawn(name));
                  console.log(hud.text); // expect: points 0, friendlies 1, baddies 2
                  destroy(drone);
                  a.add(10_000);
                  b.add(9_999);
                  console.log(hud.text); // expect: points 19999, friendlies 1, baddies 1
                  await wait(a, 0);
                  a.add(1);
                  a.add(1);
                  await wait(a, 0); // expect: complete in frame 2
                  game.quit();
                });
                """);
    }

    @Test
    void rapidFireDoublesTheShotsUntilItRunsOut(@TempDir Path copy) throws Exception {
        checkWithMain(copy, """
                receive({}, game, "start", async () => {
                  const ship = spawn("ship", { Position: { y: 500 }, Ship: { pilot: {}, reloadSeconds: 0.49 } });
                  let shots = 0;
                  receive({}, 0, "spawned", () => (shots += currentSender().template === "laser"));
                  ship.get("Ship").steer(0, 0, true);
                  multicast(spawn("rapid-capsule"), "touched", ship);
                  for (const half of [1, 2]) {
                    shots = 0;
                    await wait(ship, 8);
                    console.log(shots);
                    await wait(ship, 1);
                  }
                  console.log(entities("RapidFire").length);
                  game.quit();
                });
                // expect: 32
                // expect: 16
                // expect: 0
                """);
    }

    @Test
    void theLastLevelCanBeWon(@TempDir Path copy) throws Exception {
        checkWithMain(copy, """
                import { Campaign } from "./campaign.js";
                import { Score } from "./score.js";
                import "./signals.js";
                new Campaign();
                receive({}, game, "start", () => multicast({}, "ready"));
                receive({}, 0, "levelLoaded", () => new Score().add(15_000));
                receive({}, 0, "mothershipSighted", () => {
                  const killer = spawn("ship", { Ship: { pilot: {} } }).get("Ship");
                  const mothership = entities("Patrol")[0].get("Health");
                  console.log(mothership.max);
                  mothership.damage(Infinity, killer);
                });
                receive({}, 0, "phaseChanged", (phase) => phase === "won" && game.quit());
                // expect: 40
                // expect: 55
                // expect: 70
                // expect: 85
                // expect: 110
                """);
    }

    /** Runs Starfall's components and templates under another {@code main.js}. */
    private static void checkWithMain(Path copy, String main) throws Exception {
        try (var files = Files.walk(GAME)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, copy.resolve(GAME.relativize(file)));
            }
        }
        String imports = """
                import { currentSender, declareSignal, destroy, entities, game, spawn, wait } from "earshot";
                import "./components.js";
                """;
        Files.writeString(copy.resolve("main.js"), imports + main);
        Example.check(copy);
    }
}

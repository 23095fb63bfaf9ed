package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.entity.Entity;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What newcomers do first, in scripts and in a host. */
class FirstMistakesTest extends Games {
    private static final String THING = """
            <template name='a'>
              <component type='Position'/><component type='Look'/><component type='Label'/>
              <component type='Health' maxhealth='1'/>
            </template>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            oneOf("a");                          | ReferenceError: oneOf is not defined; import it from "earshot"
            requestAnimationFrame(log);          | ReferenceError: requestAnimationFrame is not defined; receive "update" from game
            document.title;                      | ReferenceError: document is not defined; only scripts in client/ have it
            import { playSound } from "earshot"; | SyntaxError: "earshot" has no export named "playSound"; only scripts in client/
            import "./levels";                   | cannot import "./levels": no such file (did you mean "levels.js"?)
            import { LEVEL } from "./levels.js"; | SyntaxError: "./levels.js" has no export named "LEVEL" (did you mean "LEVELS"?)
            game.pause();                        | TypeError: game.pause is not a function
            log(“hello”);                        | SyntaxError: Expected an operand but found error; the line has curly quotes
            game.width = 640;                    | TypeError: game.width is read-only; set it with game.configure
            if (game.time === 0) game.time += 1; | TypeError: game.time is read-only
            game.spawn("a");                     | TypeError: game.spawn is not a function; "earshot" exports one of that name
            log(host.name.pnig(1));              | TypeError: host.name.pnig is not a function
            """)
    void theReportSaysWhatWasMeant(String line, String report) {
        write("levels.js", "export const LEVELS = [];");
        assertThatThrownBy(() -> play(game("\n" + line).expose("name", "Ann")))
                .hasMessageStartingWith("main.js:2: " + report);
    }

    @Test
    void aMisspeltPropertyIsSetWithOneWarningAtItsLine() {
        var warnings = new ArrayList<String>();
        try (Game game = game(THING, """
                on("start", () => {
                  const a = spawn("a");
                  a.get("Look").colour = spawn("a").get("Look").colour = "red";
                  Object.assign(a.get("Label"), { Text: "" });
                  a.get("Position").X += 1;
                  a.get("Position").rotation = a.get("Position").vx = game.timer = 1;
                  a.get("Health").maxHealth = 2;
                  a.visibleto = [];
                  game.pause = true;
                  log(a.get("Look").colour, a.get("Look").color, game.pause, game.paused);
                });""").errorOutput(warnings::add).build()) {
            game.start();
        }
        assertThat(output).containsExactly("red white true false");
        assertThat(failures).isEmpty();
        assertThat(warnings)
                .containsExactly(
                        "main.js:3: warning: Look had no property \"colour\"; did you mean \"color\"?",
                        "main.js:4: warning: Label had no property \"Text\"; did you mean \"text\"?",
                        "main.js:5: warning: Position had no property \"X\"; did you mean \"x\"?",
                        "main.js:6: warning: Position had no property \"rotation\"; did you mean \"angle\"?",
                        "main.js:7: warning: Health had no property \"maxHealth\"; did you mean \"max\"?",
                        "main.js:8: warning: an entity had no property \"visibleto\"; did you mean \"visibleTo\"?",
                        "main.js:9: warning: game had no property \"pause\"; did you mean \"paused\"?");
    }

    @Test
    void aPropertyOrMethodOfTheGamesOwnIsTaken() {
        assertThat(run(THING, """
                on("start", () => {
                  const a = spawn("a"), at = Object.assign(a.get("Position"), { vx: 1, z: 2 });
                  a.get("Look").player = game.timer = game.keys = game[Symbol.iterator] = a.x = 3;
                  game.pause = () => log("own");
                  receive(game, at, "pause");
                  multicast(at, "pause");
                  log(at, at instanceof Object, a.get("Look").player, game.timer, a.x, spawn("a").get("Position").vx);
                });"""))
                .containsExactly("own", "Position { x: 0, y: 0, angle: 0, vx: 1, z: 2 } true 3 3 3 undefined");
    }

    @Test
    void aSpawnAtNoPlaceIsRefusedAtItsLine() {
        assertThat(run(THING, "on('start', () => spawn('a', { Position: { y: game.hieght / 2 } }));"))
                .containsExactly("main.js:1: TypeError: Position.y is NaN; allowed: a finite number");
    }

    @Test
    void misreadingAScriptsComponentNamesTheWayAndTheField() {
        record Position(double x, double z) {}
        try (Game game = game(THING, "").build()) {
            game.start();
            Entity entity = game.entities().spawn("a");
            assertThatThrownBy(() -> entity.get("Position", Position.class))
                    .hasMessageContaining("is a ScriptObject, whose as(type) makes a copy");
            assertThatThrownBy(() -> entity.get("Position", ScriptObject.class).as(Position.class))
                    .hasMessageStartingWith("Position.z is missing");
        }
    }

    @Test
    void aPendingInterruptIsLeftForTheHost() {
        try (Game game = game("on('update', () => { for (let i = 0; i < 2; i++) say(i); game.restart(); });")
                .build()) {
            Thread.currentThread().interrupt();
            try {
                game.step();
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            assertThat(game.ended()).isFalse();
        }
        assertThat(failures).isEmpty();
        assertThat(output).containsExactly("1 0", "1 1");
    }
}

package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.entity.Entity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What newcomers do first, in scripts and in a host. */
class FirstMistakesTest extends Games {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spawn("a");                          | ReferenceError: spawn is not defined; import it from "earshot"
            setTimeout(log, 1);                  | ReferenceError: setTimeout is not defined; use postAfter or wait
            document.title;                      | ReferenceError: document is not defined; only scripts in client/ have it
            import { playSound } from "earshot"; | SyntaxError: "earshot" has no export named "playSound"; only scripts in client/
            import "./levels";                   | cannot import "./levels": no such file (did you mean "levels.js"?)
            import { LEVEL } from "./levels.js"; | SyntaxError: "./levels.js" has no export named "LEVEL" (did you mean "LEVELS"?)
            game.pause();                        | TypeError: game.pause is not a function
            log(host.name.pnig(1));              | TypeError: host.name.pnig is not a function
            """)
    void theReportSaysWhatWasMeant(String line, String report) {
        write("levels.js", "export const LEVELS = [];");
        assertThatThrownBy(() -> play(game("\n" + line).expose("name", "Ann")))
                .hasMessageStartingWith("main.js:2: " + report);
    }

    @Test
    void misreadingAScriptsComponentNamesTheWayAndTheField() {
        record Position(double x, double z) {}
        write("templates/a.xml", "<templates><template name='a'><component type='Position'/></template></templates>");
        try (Game game = game("").build()) {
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

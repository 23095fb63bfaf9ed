package dev.earshot.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.script.spi.Script;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MentionsTest {
    @Test
    void findsNamesOnlyWhereTheyAreArguments() {
        assertThat(found("""
                import { a } from "./a.js"; // multicast(this, "comment")
                /* receive(a, 0,
                   "block") */ const text = 'multicast(a, "string")', quote = /["'/]/, half = a / 2;
                multicast(pick(a, "inner", [1, 2]), "plain", "argument");
                postAfter(1, { a, b }, won ? 'victory' : `defeat`);
                receive(this, 0, "prefix" + n); receive(this, 0, `level${n}`, "handler");
                `${player.send("nested", `${a}`)} post(a, "text")`; nextSignal(a, b,
                  "late");
                const keys = { KeyW: 1, "Space": 2, Keyboard: 3 };
                """))
                .containsExactly(
                        "IMPORTED ./a.js 1",
                        "SENT plain 4",
                        "SENT victory 5",
                        "SENT defeat 5",
                        "SENT nested 7",
                        "RECEIVED late 8",
                        "KEY KeyW 9",
                        "KEY Space 9");
    }

    @Test
    void noRubbishHidesOrMovesAnEarlierName() {
        var random = new Random(1);
        String[] pieces = {"'", "\"", "`", "${", "}", "{", "(", ")", "/", "/*", "//", "\\", "\n", ",", "post", "["};
        for (int round = 0; round < 2000; round++) {
            var script = new StringBuilder("\r\n\rpost(a, 'first');");
            random.ints(12, 0, pieces.length).forEach(index -> script.append(pieces[index]));
            assertThat(found(script.toString())).as("%s", script).startsWith("SENT first 3");
        }
    }

    private static List<String> found(String script) {
        return Mentions.in(Script.plain("", script)).stream()
                .map(mention -> mention.role() + " " + mention.name() + " "
                        + mention.place().substring(1))
                .toList();
    }
}

package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} and {@code test} know questions, patterns and kinds. */
class QuestionToolsTest {
    @TempDir
    Path folder;

    @Test
    void checkFindsTyposInCodeThatNeverRuns() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { adjust, anyOf, matching } from "earshot";
                receive({}, anyOf("Helth"), "damge", () => 1);
                receive({}, 0, matching("fo.*"), () => {});
                receive({}, 0, matching("foe.*"), () => {});
                receive({}, 0, "foe.dies", () => {});
                export const later = () => [adjust({}, "damage", 1), multicast({}, "foe.dies"), multicast({}, "foe.died")];
                """);
        Outcome outcome = earshot("check", folder);
        assertThat((outcome.out() + outcome.err()).lines().filter(line -> line.contains("warning:")))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("main.js:2: warning: there is no component \"Helth\""),
                        line -> assertThat(line)
                                .contains("\"damge\" is received but never sent; did you mean \"damage\""),
                        line -> assertThat(line)
                                .startsWith("main.js:3: warning: the pattern \"fo.*\" matches no signal"));
    }

    @Test
    void aTestCollectsQuestionsWithTheirAnswers() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { adjust } from "earshot";
                receive({}, 0, "damage", (amount) => (amount > 5 ? adjust({}, "damage", 5) : undefined));
                receive({}, 0, "damage", (amount) => amount - 1);
                receive({}, 0, "enter", () => false);
                """);
        Files.writeString(folder.resolve("rules.test.js"), """
                import { adjust, propose } from "earshot";
                import { assert, collect, test } from "earshot/test";
                test("rules", () => {
                  const hits = collect("damage"), doors = collect("enter");
                  adjust({}, "damage", 9);
                  propose({}, "enter");
                  assert.equal(hits, [[9], [5]]);
                  assert.equal([...hits, ...doors].map((send) => send.answers), [[4, 3], [4], [false]]);
                });
                """);
        Outcome outcome = earshot("test", folder);
        assertThat(outcome.out()).contains("1 passed");
        assertThat(outcome.status()).as(outcome.out()).isZero();
    }
}

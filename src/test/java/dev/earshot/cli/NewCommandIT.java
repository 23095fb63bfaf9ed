package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import dev.earshot.fixtures.Tsc;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code tsc} on the game that {@code earshot new} makes. */
@Tag("no-scripts")
class NewCommandIT {
    @TempDir
    Path folder;

    @Test
    void itsOwnSetUpChecksItsTypes() throws Exception {
        earshot("new", folder);
        Files.writeString(folder.resolve("wrong.test.js"), """
                import { game } from "earshot";
                import { step } from "earshot/test";
                game.quit("now");
                step("twice");
                """);

        Outcome checked = Tsc.check(folder, "jsconfig.json");

        assertThat(checked.lines())
                .map(line -> line.replaceFirst(": Argument.*", ""))
                .containsExactly("wrong.test.js(3,11): error TS2345", "wrong.test.js(4,6): error TS2345");

        Files.writeString(folder.resolve("client/main.js"), """
                import { game, playSound } from "earshot";
                document.title = game.me?.name ?? "";
                playSound(1);
                """);
        Outcome client = Tsc.check(folder, "client/jsconfig.json");
        assertThat(client.lines()).singleElement().asString().startsWith("client/main.js(3,11): error TS2345");
    }

    @Test
    void theTypeScriptGameIsCheckedAtOnce() throws Exception {
        earshot("new", folder, "--typescript");
        Files.writeString(folder.resolve("wrong.ts"), "multicast({}, 'scoreUpdatd', 1);");
        Files.writeString(folder.resolve("client/main.ts"), "receive(document, 0, 'update', (dt) => dt.length);");

        assertThat(Tsc.check(folder, "tsconfig.json").lines())
                .containsExactly("wrong.ts(1,15): error TS2345: Argument of type '\"scoreUpdatd\"' is not assignable to"
                        + " parameter of type 'keyof Signals'.");
        assertThat(Tsc.check(folder, "client/tsconfig.json").lines())
                .singleElement()
                .asString()
                .endsWith("Property 'length' does not exist on type 'number'.");
    }
}

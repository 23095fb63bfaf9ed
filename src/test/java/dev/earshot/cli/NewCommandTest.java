package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewCommandTest {
    @TempDir
    Path folder;

    @Test
    void theGameChecksTestsRunsAndReplaysWhateverItsFolderIsCalled() {
        Path game = folder.resolve("games/Ann's \"big\" ${game} <1>");

        Outcome made = earshot("new", game);
        assertThat(made.status()).isZero();
        assertThat(made.lines())
                .contains("  main.js", "  earshot play '" + folder + "/games/Ann'\\''s \"big\" ${game} <1>'");

        assertThat(earshot("check", game))
                .isEqualTo(new Outcome(
                        0, "0 faults and 0 warnings in 4 scripts, 2 templates and 600 frames of play\n", ""));
        Outcome tested = earshot("test", game);
        assertThat(tested.lines()).endsWith("3 passed, 0 failed");
        assertThat(tested.err()).isEmpty();
        assertThat(tested.status()).isZero();
        Outcome run = earshot("run", game, "--frames", 60, "--record", folder.resolve("run.rec"));
        assertThat(run.complaints()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(earshot("replay", folder.resolve("run.rec"), game).status()).isZero();
    }

    @Test
    void theTypeScriptGameChecksAndTestsAndItsTypesAreCurrent() throws IOException {
        assertThat(earshot("new", folder, "--typescript").status()).isZero();

        assertThat(earshot("check", folder))
                .isEqualTo(new Outcome(
                        0, "0 faults and 0 warnings in 5 scripts, 2 templates and 600 frames of play\n", ""));
        Outcome tested = earshot("test", folder);
        assertThat(tested.lines()).endsWith("3 passed, 0 failed");
        assertThat(tested.status()).isZero();

        Path types = folder.resolve("earshot-game.d.ts");
        Path clientTypes = folder.resolve("client/earshot-game.d.ts");
        String given = Files.readString(types) + Files.readString(clientTypes);
        assertThat(earshot("types", folder).complaints()).isEmpty();
        assertThat(Files.readString(types) + Files.readString(clientTypes))
                .as("renew the starter's copies with `earshot types`")
                .isEqualTo(given);
    }

    @Test
    void nothingIsWrittenIfAnythingIsInTheWay() throws IOException {
        Files.writeString(folder.resolve("coin.js"), "mine");
        Files.writeString(folder.resolve("types"), "a file where a folder must go");
        Files.createSymbolicLink(folder.resolve("jsconfig.json"), folder.resolve("nowhere"));
        List<Path> before = contents();

        Outcome refused = earshot("new", folder);

        assertThat(refused.err().replace(folder + "/", ""))
                .isEqualTo(
                        "earshot: \"coin.js\", \"jsconfig.json\", \"types\" are there already; nothing was written\n");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(contents()).isEqualTo(before);
        assertThat(folder.resolve("coin.js")).hasContent("mine");
    }

    @Test
    void otherFilesInTheFolderStay() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("templates")).resolve("mine.xml"), "<templates/>");

        assertThat(earshot("new", folder).status()).isZero();

        assertThat(folder.resolve("templates/mine.xml")).hasContent("<templates/>");
        assertThat(folder.resolve("templates/things.xml")).exists();
    }

    @Test
    void aFailureHalfWayLeavesNothing() throws IOException {
        Outcome refused = earshot("new", folder.resolve("games").resolve("x".repeat(300)));

        assertThat(refused.err()).contains("cannot make a game in", "nothing was written");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(contents()).containsExactly(folder);
    }

    private List<Path> contents() throws IOException {
        try (var paths = Files.walk(folder)) {
            return paths.sorted().toList();
        }
    }
}

package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.ROOT;
import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckCommandTest {
    @TempDir
    Path game;

    static List<Path> shippedGames() throws IOException {
        try (var samples = Files.list(ROOT.resolve("samples"))) {
            return Stream.concat(Stream.of(ROOT.resolve("scripts")), samples.sorted())
                    .filter(path -> path.toString().endsWith(".js") || Files.exists(path.resolve("main.js")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("shippedGames")
    void isQuietOnWhatShips(Path shipped) {
        Outcome outcome = earshot("check", shipped, "--frames", 120);

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).startsWith("0 faults and 0 warnings");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void reportsEveryFaultBehindTheFirstOnce() throws IOException {
        write(
                "main.js",
                "import './a.js';\nimport './lib/b.js';\nimport './c.js';\nimport './d.js';\nimport './e.js';");
        write("a.js", "import './deep.js';\nlet = = 1;");
        write("deep.js", "\n\nclass {");
        write("lib/b.js", "\nimport { mulitcast } from 'earshot';");
        write("c.js", "import './missing.js';\nimport '../outside.js';");
        write("e.js", "import data from './data.json' with { type: 'json' };");
        write("data.json", "{,}");
        write("d.js", "import { defineComponent } from 'earshot';\ndefineComponent('Health', class {});");
        write("rules.test.js", "import { tset } from 'earshot/test';");
        write("client/main.js", "import 'earshot';\nconst x;");
        write("client/classic.js", "with (Math) { var eight = 010; }");
        write("tool.js", "import 'node:fs'; // no part of the game");
        write("templates/broken.xml", "<templates>\n<template name='a'>\n</templates>");
        write("templates/things.xml", """
                <templates>
                  <template name="b" parent="nobody"/>
                  <template name="c"><component type="Position" x="left"/></template>
                  <template name="d"><component type="Health" lives="3"/><component type="Own"/></template>
                </templates>""");

        Outcome outcome = earshot("check", game);

        assertThat(placesIn(outcome))
                .containsExactlyInAnyOrder(
                        "a.js:2",
                        "deep.js:3",
                        "lib/b.js:2",
                        "c.js:1",
                        "c.js:2",
                        "data.json:1",
                        "rules.test.js:1",
                        "client/main.js:2",
                        "templates/broken.xml:3",
                        "templates/things.xml:2",
                        "templates/things.xml:3");
        assertThat(outcome.out()).startsWith("11 faults and 0 warnings so far; the game does not load");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void knowsTheGamesComponentsOnceItsScriptsLoad() throws IOException {
        write("main.js", "import { defineComponent } from 'earshot';\ndefineComponent('Own', class {});");
        write("templates/things.xml", """
                <templates>
                  <template name="a"><component type="Owm"/></template>
                  <template name="b"><component type="Own" speed="1"/></template>
                </templates>""");

        Outcome outcome = earshot("check", game);

        assertThat(placesIn(outcome)).containsExactly("templates/things.xml:2", "templates/things.xml:3");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void playsWithTheKeysThatTheGameNames() throws IOException {
        write("main.js", """
                const actions = { KeyQ() { throw new Error("Q"); } };
                receive({}, 0, "key", (code, down) => down && actions[code]?.());
                receive({}, 0, "pointer", () => { throw new Error("click"); });
                receive({}, 0, "playerLeft", () => { throw new Error("bye"); });
                console.log("not the result");
                """);

        Outcome outcome = earshot("check", game);

        assertThat(placesIn(outcome)).containsExactly("main.js:3", "main.js:1", "main.js:4");
        assertThat(outcome.lines())
                .containsExactly("3 faults and 0 warnings in 1 script, 0 templates and 600 frames of play");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void warnsOfSlipsInCodeThatRanAndCodeThatDidNot() throws IOException {
        write("main.js", """
                import { declareSignal, game } from "earshot";
                declareSignal("chat", { args: { text: "string" }, to: "clients" });
                for (const name of ["levelComplete", "scoreUpdate"]) receive({}, 0, name, () => {});
                multicast(game, "scoreUpdated");
                function never() {
                  multicast(game, "levelComplete");
                  multicast(game, "levelCompleet");
                  multicast(game, "nobodyCares");
                  receive({}, game, "playerJoin");
                }
                """);
        write("client/main.js", "receive({}, 0, 'chatt');");

        Outcome outcome = earshot("check", game, "--frames", 1);

        assertThat(outcome.err().lines())
                .containsExactlyInAnyOrder(
                        "main.js:3: warning: \"scoreUpdate\" is received but never sent; did you mean"
                                + " \"scoreUpdated\", which is sent at main.js:4?",
                        "main.js:7: warning: \"levelCompleet\" is sent but never received; did you mean"
                                + " \"levelComplete\", which is received at main.js:3?",
                        "main.js:9: warning: \"playerJoin\" is received but never sent; did you mean"
                                + " \"playerJoined\", which Earshot sends?",
                        "client/main.js:1: warning: \"chatt\" is received but never sent; did you mean \"chat\","
                                + " which is declared at main.js:2?");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void aGameMayRestartQuitOrPutItsPlayerOut() throws IOException {
        write("main.js", """
                import { game } from "earshot";
                receive({}, game, "update", () => {
                  if (game.frame === 3) game.restart();
                  if (game.frame === 6) game.players[0].kick();
                  if (game.frame === 50) game.quit(7);
                });
                """);

        assertThat(earshot("check", game))
                .isEqualTo(
                        new Outcome(0, "0 faults and 0 warnings in 1 script, 0 templates and 50 frames of play\n", ""));
    }

    @Test
    void aFolderThatIsNoGameIsRefused() {
        Outcome outcome = earshot("check", game);

        assertThat(outcome.err()).contains("this folder has no main.js");
        assertThat(outcome.status()).isEqualTo(2);
    }

    private static List<String> placesIn(Outcome outcome) {
        return outcome.err()
                .lines()
                .filter(line -> !line.startsWith(" "))
                .map(line -> line.replaceFirst("^([^:]+(:\\d+)?):.*", "$1"))
                .toList();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(game.resolve(name).getParent());
        Files.writeString(game.resolve(name), text);
    }
}

package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.earshot.Earshot;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest extends Games {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            let x = (;                           | my lib/a.js:2: SyntaxError: Expected an operand
            import "./b.js";                     | my lib/a.js:2: cannot import "./b.js": no such file
            import "../../out.js";               | my lib/a.js:2: cannot import "../../out.js": it lies outside
            import "lodash";                     | my lib/a.js:2: cannot import "lodash": there is no such package
            import { gmae } from "earshot";      | my lib/a.js:2: SyntaxError: "earshot" has no export named "gmae" (did you mean "game"?)
            null.x;                              | my lib/a.js:2: TypeError
            await new Promise(() => {});         | my lib/a.js:2: a top-level await is still pending
            """)
    void aLoadErrorNamesFileAndLine(String line, String report) {
        write("my lib/a.js", "// first line\r\n" + line);
        try (Game game = game("import './my lib/a.js'; on('start', () => log('started'));")
                .build()) {
            assertThatThrownBy(game::step).isInstanceOf(LoadException.class).hasMessageStartingWith(report);
            game.step();
            assertThat(game.exitStatus()).isEqualTo(2);
        }
        assertThat(output).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252"})
    void scriptsLoadHoweverTheyWereSaved(String encoding) {
        Charset charset = Charset.forName(encoding);
        String text = "// é\r\nconsole.log('Zoë €');\r\n";
        write("plain.js", text.getBytes(charset));
        write("marked.js", ((charset.newEncoder().canEncode('\uFEFF') ? "\uFEFF" : "") + text).getBytes(charset));
        assertThat(run("import './plain.js'; import './marked.js';")).containsExactly("Zoë €", "Zoë €");
    }

    @Test
    void aScriptMarkedAsUtf8ThatIsNotDoesNotLoadWithLettersLost() {
        write("mixed.js", "\u00EF\u00BB\u00BFconsole.log('Zoë');".getBytes(Charset.forName("windows-1252")));
        assertThatThrownBy(() -> run("import './mixed.js';"))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("mixed.js:1");
    }

    @Test
    void aLinkDoesNotLeadOutOfTheGame(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("link.js"), Files.writeString(elsewhere.resolve("x.js"), ""));
        assertThatThrownBy(() -> run("import './link.js';")).hasMessageContaining("outside the game's folder");
    }

    @Test
    void aFolderWithoutMainIsRefusedAtOnce() {
        write("game.js", "");
        assertThatThrownBy(() -> Earshot.builder().scripts(folder).build())
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("has no main.js (it has \"game.js\")");
    }

    @Test
    void aRestartReadsNoDisk() throws IOException {
        try (Game game = game("log('loaded');").build()) {
            game.start();
            Files.delete(folder.resolve("main.js"));
            game.restart();
            game.step();
        }
        assertThat(output).containsExactly("loaded", "loaded");
    }

    @Test
    void aGameLoadsFromAJarOnTheClassPath() throws IOException {
        playFromJar(
                Earshot.builder().output(output::add),
                "games/pong",
                Map.of(
                        "main.js",
                        "import './lib/a.js';",
                        "lib/a.js",
                        "import { game } from 'earshot'; console.log(game.id);"));
        assertThat(output).containsExactly("pong");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (;;) { try { for (;;); } catch {} }",
                "for (;;) await null;",
                "for (;;) { const next = nextSignal(game, 0, 'a'); multicast(game, 'a'); await next; }"
            })
    void scriptsThatNeverEndAreStoppedAtTheirLine(String endless) {
        assertThat(play(inAHurry(game("on('update', async () => {\n" + endless + "\n});"))))
                .isEqualTo(1);
        assertThat(failures).singleElement().asString().startsWith("main.js:2: scripts were stopped");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void theHostIsToldOfAFrameThatWillNotStop() {
        var told = new CompletableFuture<String>();
        try (Game game = inAHurry(game(""))
                .onUnstoppable((failure, status) -> told.complete(status + " " + failure.message()))
                .build()) {
            game.bus().receive(this, game, Game.UPDATE, dt -> told.join());
            game.step();
            assertThat(game.ended()).isTrue();
        }
        assertThat(told.join()).startsWith("1 scripts could not be stopped");
    }

    @Test
    void aFileRunsOnceWhateverLinksLeadToIt() throws IOException {
        write("lib/a.js", "console.log('a runs'); export default {};");
        Files.createSymbolicLink(folder.resolve("link.js"), Path.of("lib/a.js"));
        Files.createSymbolicLink(folder.resolve("linked"), Path.of("lib"));
        Files.createSymbolicLink(folder.resolve("index.js"), Path.of("main.js"));
        assertThat(run("""
                import a from "./link.js"; import b from "./lib/a.js"; import "./index.js";
                log(a === b, a === (await import("./linked/a.js")).default);
                on("start", () => (game.kept.round = (game.kept.round ?? 0) + 1) < 2 && game.restart());""")).containsExactly("a runs", "true true", "a runs", "true true");
    }

    @Test
    void aLinkedFilesImportsStartFromTheLink() throws IOException {
        write("lib/a.js", "import './b.js';");
        write("b.js", "console.log('beside the link');");
        Files.createSymbolicLink(folder.resolve("link.js"), Path.of("lib/a.js"));
        assertThat(run("import './link.js';")).containsExactly("beside the link");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import a from "./a.json";                         | cannot import "./a.json": a JSON file needs its type; after the name, write with { type: "json" }
            export { default } from "./a.json" with { type: "jsn" }; | cannot import "./a.json": a JSON file needs its type
            await import("./a.json");                         | cannot import "./a.json": a JSON file needs its type; after the name, write the argument { with: { type: "json" } }
            await import("./a" + ".json");                    | TypeError: an import's type does not fit its file; a .json file is imported with { type: "json" }
            import a from "./main.js" with { type: "json" };  | cannot import "./main.js": a script is imported with no type
            import a from "./a.json" assert { type: "json" }; | SyntaxError: Expected ; but found assert; write with { type: "json" }
            import { n } from "./a.json" with { type: "json" }; | SyntaxError: "./a.json" has no export named "n"; a JSON file has only a default export
            """)
    void aWrongImportOfJsonNamesItsCure(String line, String report) {
        write("a.json", "{ \"n\": 1 }");
        write("b.json", "2");
        write("level.js", "import b from './b.json' with { type: 'json' }; // import './b.json'\n" + line);
        assertThatThrownBy(() -> run("import './level.js';"))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("level.js:2: " + report);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Templates", "template"})
    void anUnknownTemplateNamesTheFolderThatWasNotRead(String name) {
        write(name + "/a.xml", "<templates><template name='rat'/></templates>");
        assumeFalse(Files.exists(folder.resolve("templates")), "this disk ignores case");
        assertThat(run("on('start', () => spawn('rat'));"))
                .singleElement()
                .asString()
                .endsWith("; the folder \"" + name + "\" is not read: rename it to \"templates\"");
    }
}

package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Debuggee;
import dev.earshot.fixtures.DevTools;
import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read a game's scripts, on TypeScript, packages and data files. */
class TypeScriptCommandsTest {
    /** Three lines that turn into none. */
    private static final String TYPES = "interface Hit {\n  damage: number;\n}\n";

    @TempDir
    Path game;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(game.resolve(name).getParent());
        return Files.writeString(game.resolve(name), text);
    }

    @Test
    void checkReadsTypeScriptAndLeavesPackagesAndDataAlone() throws IOException {
        write("main.ts", TYPES + """
                import { type Entity, spawn } from "earshot";
                import "./hud"; import "noisy"; import "#extra";
                import words from "./words.txt" with { type: "text" };
                export const never = () => [spawn<Entity>("ghost"), import("./gone.js"), words];
                multicast({}, "scoreUpdated");""");
        write("hud.ts", TYPES + "receive({}, 0, 'scoreUpdate', (hit: Hit) => {});");
        write("package.json", "{ \"imports\": { \"#extra\": \"./extra.js\" } }");
        write("extra.ts", "receive({}, 0, 'start', () => {});");
        write("unused.ts", "receive({}, 0, 'start', () => {});");
        write("types.d.ts", "declare function receive(a: 1, b: 2, c: 'start'): void;");
        write("words.txt", "import './nothing.js'; two words");
        write("node_modules/noisy/index.js", "exports.never = () => [require('./gone.js'), spawn('ghost')];");
        write("node_modules/noisy/broken.test.ts", "let = ;");
        write(
                "client/main.ts",
                TYPES + "import { type Mirrored, gmae } from 'earshot'; import './broken'; gmae.x; import 'noisy';");
        write("client/broken.ts", TYPES + "let a: = 1;");

        Outcome checked = earshot("check", game, "--frames", 2);

        assertThat(checked.complaints().stream().filter(line -> !line.startsWith(" ")))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line)
                                .startsWith("client/main.ts:4: warning")
                                .contains("\"noisy\""),
                        line -> assertThat(line).startsWith("client/broken.ts:4: SyntaxError"),
                        line -> assertThat(line)
                                .startsWith("client/main.ts:4: in client/")
                                .contains("\"gmae\""),
                        line -> assertThat(line).startsWith("main.ts:7: cannot import \"./gone.js\""),
                        line -> assertThat(line)
                                .startsWith("main.ts:7: warning")
                                .contains("\"ghost\""),
                        line -> assertThat(line).startsWith("unused.ts: warning: no script imports"),
                        line -> assertThat(line).startsWith("hud.ts:4: warning").contains("main.ts:8"));
    }

    @Test
    void testsMayBeTypeScriptAndACompiledTwinRunsInItsPlace() throws IOException {
        String test = "import { assert, test } from 'earshot/test'; import { n } from '../main.js';\n";
        write("main.ts", "export const n: number = 1;");
        Path failing = write("tests/a.test.ts", TYPES + test + "test('is two', () => assert.equal(n as number, 2));");
        write("tests/b.test.ts", test + "test('stale', () => assert(false));");
        write("tests/b.test.js", test + "test('is one', () => assert.equal(n, 1));");

        Outcome all = earshot("test", game);

        assertThat(all.out() + all.err())
                .contains("tests/a.test.ts:5", "1 passed, 1 failed")
                .doesNotContain("stale");
        assertThat(earshot("test", failing).out()).contains("0 passed, 1 failed");
    }

    @Test
    void aOneFileGameHasItsOwnTest() throws IOException {
        Path pong = write("pong.ts", "console.log('pong' as string);");
        Path test = write("pong.test.ts", "import { test } from 'earshot/test'; test('runs', (): void => {});");
        assertThat(earshot("run", pong).lines()).containsExactly("pong");
        assertThat(earshot("test", pong).out()).contains("1 passed");
        assertThat(earshot("test", test).out()).contains("1 passed");
    }

    @Test
    void theGraphNamesTheAuthorsLines() throws IOException {
        write("main.ts", TYPES + "receive({}, 0, 'hit', (hit: Hit) => {});\n\nmulticast({}, 'hit');");
        Path page = game.resolve("graph.html");
        earshot("graph", game, "--html", "-o", page);
        assertThat(page).content().contains("main.ts:4", "main.ts:6");
    }

    @Test
    void aReplayNamesTheScriptsPackagesAndDataThatChanged() throws IOException {
        String main = "import n from 'n'; import t from './t.txt' with { type: 'text' };"
                + " receive({}, 0, 'start', () => multicast({}, 'said', n as number, t));";
        write("main.ts", main);
        write("t.txt", "a");
        write("node_modules/n/index.js", "module.exports = 1;");
        Path recording = game.resolve("a.rec");
        earshot("run", game, "--record", recording, "--frames", 2);
        assertThat(earshot("replay", recording).status()).isZero();

        write("main.ts", TYPES + main);
        write("t.txt", "b");
        write("node_modules/n/index.js", "module.exports = 2;");
        assertThat(earshot("replay", recording).err())
                .contains("changed files: main.ts, node_modules/n/index.js, t.txt");
    }

    @Test
    void aDebuggerGetsEachSourceMapWithTheAuthorsText() throws IOException, InterruptedException {
        write("main.ts", TYPES + "import './out/a.js';");
        write("a.ts", "// the author's a");
        write("out/a.js", "\n//# sourceMappingURL=a.js.map");
        write("out/a.js.map", "{\"version\":3,\"sources\":[\"../a.ts\"],\"mappings\":\"AAAA\"}");
        var run = new Debuggee("run", "--inspect=0", game);
        try (var tools = new DevTools(run.err())) {
            tools.nextPause();
            assertThat(mapIn(tools.sourceMapOf("main.ts"))).contains("\"sources\":[\"main.ts\"]", "interface Hit");
            assertThat(mapIn(tools.sourceMapOf("out/a.js"))).contains("// the author's a");
            tools.resume();
            assertThat(run.outcome().status()).isZero();
        }
    }

    private static String mapIn(String url) {
        return new String(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1)), UTF_8);
    }
}

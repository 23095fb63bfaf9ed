package dev.earshot.game;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import dev.earshot.common.Limit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeScriptTest extends Games {
    /** Five lines that turn into none. */
    private static final String TYPES = "interface Hit {\n  damage: number;\n}\n\ntype Id = string;\n";

    /** Line 1 of the script is from line 7 of {@code src/a.ts}, and from its column 20 on from line 30 of {@code src/b.ts}. */
    private static final String MAP =
            "{\"version\":3,\"sourceRoot\":\"src\",\"sources\":[\"a.ts\",\"b.ts\"],\"mappings\":\"AAMA,oBCuBA\"}";

    private final List<String> warnings = new ArrayList<>();

    private Earshot.Builder typeScript(String main) {
        write("main.ts", main);
        return Earshot.builder()
                .scripts(folder)
                .limit(Limit.SCRIPT_MILLIS, 600_000)
                .output(output::add)
                .errorOutput(warnings::add)
                .onFailure(failures::add);
    }

    @Test
    void whatIsMoreThanTypesRuns() {
        write("ship.ts", """
                export enum Kind { Cut, Burn }
                export const enum Side { Port = "port" }
                export namespace Rules { export const most = 3; }
                export interface Hit { kind: Kind }
                const twice = (method: Function) => function (this: unknown) { return 2 * method.call(this); };
                export class Ship {
                  declare later: number;
                  spare = this.hull + 1;
                  constructor(readonly name: string, private hull: number) {}
                  @twice power() { return this.hull; }
                }""");
        play(typeScript("""
                import { Hit, Kind, Rules, Ship, Side } from "./ship.js";
                import type { Gone } from "./nowhere.js";
                const hit = { kind: Kind.Burn } satisfies Hit, ship = new Ship("Vega", <number>4);
                console.log(Kind[hit.kind], Side.Port, Rules.most, JSON.stringify(ship), ship.power());"""));
        assertThat(output).containsExactly("Burn port 3 {\"name\":\"Vega\",\"hull\":4,\"spare\":5} 8");
    }

    @Test
    void everyNameOfAFileLeadsToOneModule() {
        write("lib/index.ts", "console.log('runs'); export default {} as object;");
        write("plain.js", "export { default } from './lib/index.js';");
        write("modern.mts", "export { default } from './lib/index';");
        play(typeScript("""
                import a from "./lib/index.js"; import b from "./lib/index.ts"; import c from "./lib";
                import d from "./plain"; import e from "./modern.mjs";
                console.log(new Set([a, b, c, d, e, (await import("./lib/" + "index")).default]).size);"""));
        assertThat(output).containsExactly("runs", "1");
    }

    @Test
    void javaScriptWinsOverItsTwin() {
        write("a.js", "console.log('a.js');");
        write("a.ts", "console.log('a.ts');");
        write("main.js", "import './a.js'; import './a.ts'; console.log('main.js');");
        play(typeScript("console.log('main.ts');"));
        assertThat(output).containsExactly("a.js", "main.js");
        assertThat(warnings).singleElement().asString().contains("a.js runs in place of a.ts");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            let x: = 1;                                  | SyntaxError: Unexpected token `=`
            let x = 1; let x = 2;                        | SyntaxError: Variable "x" has already been declared
            import { b } from "./b.js"; b();             | cannot import "./b.js": no such file
            import { gmae } from "earshot"; gmae.quit(); | SyntaxError: "earshot" has no export named "gmae" (did you mean "game"?)
            export { Hit } from "../types.js";           | SyntaxError: "../types.js" has no export named "Hit"; it is a type, so write `type Hit`
            import a from "../a.json"; a.b;              | cannot import "../a.json": a JSON file needs its type
            import { game } from "earshot"; game.width = 1 as number; | TypeError: game.width is read-only
            (null as any).x;                             | TypeError
            await new Promise<void>(() => {});           | a top-level await is still pending
            """)
    void aLoadErrorNamesTheAuthorsLine(String line, String report) {
        write("types.ts", "export interface Hit {}");
        write("a.json", "{}");
        write("my lib/é.ts", (TYPES + line).replace("\n", "\r\n").getBytes(UTF_16));
        assertThatThrownBy(() -> play(typeScript("import './my lib/é.js';")))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("my lib/é.ts:6: " + report);
    }

    @Test
    void failuresWarningsAndStacksNameTheAuthorsLines() {
        play(typeScript(TYPES + """
                import { game } from "earshot";
                function fail(why: string): never { throw new Error(why); }

                receive({}, 0, "hit", () => fail("ouch"));
                receive({}, 0, "hit", (): void => { throw 1; });
                (game as any).pause = true;
                console.log(new Error("here").stack!.split("\\n")[1]);
                multicast({}, "hit");"""));
        assertThat(failures.get(0).toString())
                .startsWith("main.ts:7: Error: ouch")
                .containsSubsequence("at fail (main.ts:7:", "main.ts:9:", "main.ts:13:");
        assertThat(failures.get(1).toString()).startsWith("main.ts:10: threw 1");
        assertThat(warnings).singleElement().asString().startsWith("main.ts:11: warning");
        assertThat(output).singleElement().asString().contains("main.ts:12:");
    }

    @Test
    void anEndlessLoopAndAnEndlessRecursionAreStoppedAtTheAuthorsLine() {
        play(inAHurry(typeScript(TYPES + """
                const deeper = (n: number): number => deeper(n + 1) + 1;
                receive({}, 0, "update", () => deeper(0));
                receive({}, 0, "update", (): void => { for (;;); });""")));
        assertThat(failures.get(0).toString()).startsWith("main.ts:6: RangeError");
        assertThat(failures.get(1).toString()).startsWith("main.ts:8: scripts were stopped");
    }

    @Test
    void aFieldThatDoesNotFitNamesTheAuthorsAssignments() {
        write("templates/t.xml", "<templates><template name='a'><component type='Label'/></template></templates>");
        try (var game = typeScript(TYPES + """
                import { spawn } from "earshot";
                receive({}, 0, "start", () => { spawn("a").get("Label").text = 5 as any; });""").buildManaged()) {
            game.simulateClients().join("Ann");
            game.step();
            game.step();
        }
        assertThat(failures).first().asString().contains(".text is assigned at main.ts:7");
    }

    @Test
    void aGameLoadsFromAJarOnTheClassPathWithItsPackagesAndData() throws IOException {
        String main =
                "import { n } from 'n'; import t from './a.txt' with { type: 'text' }; console.log(n as number, t);";
        playFromJar(
                typeScript(""),
                "pong",
                Map.of("main.ts", main, "a.txt", "words", "node_modules/n/index.js", "exports.n = 2;"));
        assertThat(output).containsExactly("2 words");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aScriptsOwnSourceMapIsHonoured(boolean inline) {
        write("out/my bundle.js.map", "\uFEFF" + MAP);
        String url = inline
                ? "data:application/json;base64," + Base64.getEncoder().encodeToString(MAP.getBytes(UTF_8))
                : "my%20bundle.js.map";
        write("out/bundle.js", "function f(){null.x}export const g=()=>f();\r\n//# sourceMappingURL=" + url + "\r\n");
        run("import { g } from './out/bundle.js'; on('start', g);");
        assertThat(failures.get(0).toString())
                .startsWith("out/src/a.ts:7: TypeError")
                .contains("out/src/b.ts:30:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"gone.map", "broken.map", "../../out.map", "data:;base64,!", "%", "https://example.com/a.map"})
    void aSourceMapThatCannotBeReadIsLeftOut(String url) {
        write("broken.map", "{ \"sources\": 1 }");
        assertThat(run("on('start', () => null.x);\n//# sourceMappingURL=" + url))
                .singleElement()
                .asString()
                .startsWith("main.js:1: TypeError");
    }
}

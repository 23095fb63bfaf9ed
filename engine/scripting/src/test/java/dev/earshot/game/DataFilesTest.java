package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest extends Games {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void textIsTheSameHoweverItWasSaved(String encoding) {
        write("maps/my map.csv", "é,\"`${x}\\\r\n0,1\r".getBytes(Charset.forName(encoding)));
        assertThat(run("import map from './maps/my map.csv' with { type: 'text' }; log(map);"))
                .containsExactly("é,\"`${x}\\\n0,1\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 8, 1021})
    void bytesAreExact(int count) {
        byte[] bytes = new byte[count];
        new Random(count).nextBytes(bytes);
        write("a.bin", bytes);
        assertThat(run("""
                import bytes from "./a.bin" with { type: "bytes" };
                log(bytes instanceof Uint8Array, `[${new Int8Array(bytes.buffer).join(", ")}]`);""")).containsExactly("true " + Arrays.toString(bytes));
    }

    @Test
    void everyFormOfImportTakesATypeAndLinesKeepTheirNumbers() {
        write("a.txt", "a");
        write("level.tmj", "{ \"n\": 1 }");
        write("b.json", "[2]");
        write("node_modules/p/c.txt", "c");
        write("lib/again.ts", "export { default as same } from '../a.txt' with { type: 'text' };");
        assertThat(run("""
                import * as a from "./a.txt" with {
                  "type": "text",
                }; import { same } from "./lib/again.js"; import c from "p/c.txt" with{type:'text'};
                import level from "./level.tmj" with { type: "json" }; import b from "./b.json" with { type: "text" };
                const pick = (name, ending) => name + ending;
                const computed = await import(pick("./a", ".txt"), { with: { type: "bytes" } },);
                const later = await import(`./${"level"}.tmj`, { with: { type: "json" } });
                log(a.default, same, c, level.n, b, computed.default[0], later.default === level);
                on("start", () => null.x);"""))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("a a c 1 [2] 97 true"),
                        line -> assertThat(line).startsWith("main.js:9: TypeError"));
    }

    @Test
    void textThatOnlyLooksLikeAnImportStaysAsItIs() {
        String looksLikeOne = "import a from './a.txt' with { type: 'text' }";
        assertThat(run("log(\"" + looksLikeOne + "\"); log(`${1}" + looksLikeOne + "`); log(/"
                        + looksLikeOne.replace("/", "") + "/.source);"))
                .containsExactly(looksLikeOne, "1" + looksLikeOne, looksLikeOne.replace("/", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import a from "./mpa.csv" with { type: "text" };     | main.js:2: cannot import "./mpa.csv": no such file (did you mean "map.csv"?)
            import a from "../../a.csv" with { type: "bytes" };  | main.js:2: cannot import "../../a.csv": it lies outside the game's folder
            import a from "./.env" with { type: "text" };        | main.js:2: cannot import "./.env": it is hidden
            import a from "./map.csv" with { type: "csv" };      | main.js:2: cannot import "./map.csv": its type is "csv"; allowed: "json", "text", "bytes"
            import { a } from "./map.csv" with { type: "text" }; | main.js:2: SyntaxError: "./map.csv" has no export named "a"; a data file has only a default export
            import a from "./map.csv";                           | main.js:2: SyntaxError: "./map.csv" has no export named "default"; if it is a data file, import it with { type: "text" }
            import a from "./words.txt";                         | words.txt:1: SyntaxError: Expected ; but found words; if it is a data file
            import a from "./comma.tmj" with { type: "json" };   | comma.tmj:3: SyntaxError: Unexpected token }
            import a from "./comma.json" with { type: "json" };  | comma.json:3: SyntaxError: Unexpected token }
            """)
    void aWrongImportNamesItsCure(String line, String report) {
        write("map.csv", "1,0\n0,1\n");
        write(".env", "KEY=1");
        write("words.txt", "two words");
        write("comma.tmj", "{\r\n\"a\": 1,\r\n}\r\n");
        write("comma.json", "{\r\n\"a\": 1,\r\n}\r\n");
        assertThatThrownBy(() -> run("\n" + line))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith(report);
    }
}

package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.ROOT;
import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import dev.earshot.fixtures.Tsc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code tsc --strict} accepts and refuses, with the files that {@code earshot types} writes and without them. */
@Tag("no-scripts")
class TypesCommandIT {
    private static final Path RESOURCES = ROOT.resolve("src/test/resources");
    private static final Pattern ERROR = Pattern.compile("(?m)^(.*?)\\((\\d+),\\d+\\): error (.*(?:\\R .*)*)");
    private static final Pattern EXPECTATION = Pattern.compile("; // (.+)");

    @TempDir
    Path game;

    @Test
    void eachMistakeIsRefusedAndTheRightProgramIsNot() throws Exception {
        Path source = RESOURCES.resolve("typed-game");
        try (var paths = Files.walk(source)) {
            for (Path path : paths.skip(1).toList()) {
                Files.copy(path, game.resolve(source.relativize(path)));
            }
        }
        assertThat(earshot("types", game, "--api").status()).isZero();

        assertRefusesJust("wrong.ts", check("es2023", "*.ts", "types/earshot*"));
        assertRefusesJust("client/main.ts", check("es2023\", \"dom", "client", "types/client.d.ts"));
    }

    @Test
    void withoutTheFileAnyNameAndAnyArgumentsPass() throws Exception {
        Files.writeString(game.resolve("main.js"), "");
        earshot("types", game, "--api");
        Files.delete(game.resolve("earshot-game.d.ts"));
        Files.copy(RESOURCES.resolve("untyped-game.ts"), game.resolve("untyped.ts"));

        assertThat(check("es2023", "*.ts", "types/earshot*")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void strictNamesAndTheHostCanBeAddedByHand() throws Exception {
        Files.writeString(game.resolve("main.js"), "");
        earshot("types", game, "--api");
        Files.writeString(game.resolve("own.d.ts"), """
                export {};
                declare module "earshot" {
                  interface Declared { strict: true }
                  interface Signals { hit(damage: number): void }
                  interface Host { audio: { play(name: string): void } }
                }""");
        Files.writeString(game.resolve("use.ts"), """
                import { host } from "earshot";
                multicast({}, "hit", 1);
                multicast({}, "hti", 1); // '"hti"' is not assignable
                host.audio.play("bang");
                host.audio.play(1); // parameter of type 'string'
                host.video; // 'video' does not exist
                """);

        assertRefusesJust("use.ts", check("es2023", "*.ts", "types/earshot*"));
    }

    /** This game is JavaScript, and not strict. */
    @Test
    void namesOfAnyKindStayText() throws Exception {
        Files.writeString(game.resolve("it's \"odd\".js"), "class Odd { size = 1 }\nexport { Odd as '*/ \"' };");
        Files.writeString(Files.createDirectory(game.resolve("templates")).resolve("odd.xml"), """
                <templates>
                  <template name="&quot;};*/\\"><component type="*/&quot;"/></template>
                </templates>""");
        Files.writeString(game.resolve("main.js"), """
                import { declareSignal, defineComponent, oneOf } from "earshot";
                import { "*/ \\"" as Odd } from "./it's \\"odd\\".js";
                for (const name of ['a"b\\\\', "two\\r\\nlines\\u2028", "*/ `${x}`", "new", "\\ud800", "é🎲", "__proto__"]) {
                  declareSignal(name, { args: { class: "u8", "a b": "u8", 'c"\\n': oneOf('"\\n*/'), this: { "?": "u8" } } });
                }
                defineComponent('*/"', Odd, { params: { "x\\ny": "u8" }, defaults: { "x\\ny": 1 } });
                """);
        Files.writeString(game.resolve("use.js"), """
                import { adjust, game, multicast, receive, spawn } from "earshot";
                multicast(game, 'a"b\\\\', 1, 2, '"\\n*/', { "?": 1 });
                multicast(game, 'a"b\\\\'); // Expected 6 arguments
                multicast(game, "two\\r\\nlines\\u2028"); // Expected 6 arguments
                multicast(game, "*/ `${x}`"); // Expected 6 arguments
                multicast(game, "new"); // Expected 6 arguments
                multicast(game, "\\ud800"); // Expected 6 arguments
                multicast(game, "é🎲"); // Expected 6 arguments
                multicast(game, "__proto__"); // Expected 6 arguments
                const odd = spawn('"};*/\\\\', { '*/"': { "x\\ny": 2 } }).get('*/"');
                odd.size.length; // 'length' does not exist on type 'number'
                multicast(game, "undeclared", 1, "two");
                let total = adjust(game, "undeclared", 1);
                total = 2;
                total = "three"; // 'string' is not assignable to type 'number'
                receive({ /** @param {string} text */ undeclared(text) {} }, 0, "undeclared");
                receive({}, 0, "undeclared"); // parameter of type 'Receiver<"undeclared">'
                """);
        assertThat(earshot("types", game, "--api").complaints()).isEmpty();

        assertRefusesJust("use.js", check("es2023", "*", "types/earshot*"));
    }

    private Outcome check(String libraries, String files, String api) throws Exception {
        Files.writeString(game.resolve("tsconfig.json"), """
                {
                  "compilerOptions": {
                    "strict": true, "noEmit": true, "checkJs": true, "types": [], "lib": ["%s"],
                    "target": "es2023", "module": "es2022", "moduleResolution": "bundler"
                  },
                  "include": ["%s", "%s"]
                }""".formatted(libraries, files, api));
        return Tsc.check(game, "tsconfig.json");
    }

    /** There is an error for each line of {@code file} that ends in a comment, with its words, and for no other line. */
    private void assertRefusesJust(String file, Outcome checked) throws IOException {
        Map<String, String> expected = new TreeMap<>();
        List<String> lines = Files.readAllLines(game.resolve(file));
        for (int i = 0; i < lines.size(); i++) {
            Matcher comment = EXPECTATION.matcher(lines.get(i));
            if (comment.find()) {
                expected.put(file + ":" + (i + 1), comment.group(1));
            }
        }
        Map<String, String> found = new TreeMap<>();
        ERROR.matcher(checked.out())
                .results()
                .forEach(error -> found.merge(error.group(1) + ":" + error.group(2), error.group(3), String::concat));

        assertThat(found.keySet()).as(checked.out()).isNotEmpty().isEqualTo(expected.keySet());
        expected.forEach(
                (place, words) -> assertThat(found.get(place)).as(place).contains(words));
    }
}

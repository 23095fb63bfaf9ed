package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagesTest extends Games {
    /** Pairs of a name under {@code node_modules} and its text. */
    private void install(String... files) {
        for (int i = 0; i < files.length; i += 2) {
            write("node_modules/" + files[i], files[i + 1]);
        }
    }

    private void installWith(String manifest) {
        install("@acme/p/package.json", "\uFEFF" + manifest.replace('\'', '"'));
        for (String file : List.of("index", "a", "b", "lib/index", "lib/a", "lib/deep/a")) {
            install("@acme/p/" + file + ".js", "export default '" + file + "';");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {}                                                                       |             | index
            { 'main': 'a' }                                                          |             | a
            { 'main': './lib/' }                                                     |             | lib/index
            { 'main': 'gone.js' }                                                    |             | index
            { 'main': 'a', 'exports': null }                                         | /lib/a      | lib/a
            {}                                                                       | /lib        | lib/index
            { 'main': 'a', 'exports': './b.js' }                                     |             | b
            { 'exports': { 'types': './x', 'require': './a.js', 'import': './b.js' } } |           | b
            { 'exports': { 'default': './a.js', 'import': './b.js' } }               |             | a
            { 'exports': { '.': { 'import': { 'deno': './a.js' }, 'default': './b.js' } } } |      | b
            { 'exports': { 'node': './a.js', 'browser': './a.js', 'default': './b.js' } } |        | b
            { 'exports': { 'node': './a.js', 'browser': './b.js' } }                 |             | b
            { 'exports': { 'development': './a.js', 'production': './b.js' } }       |             | b
            { 'exports': [{ 'deno': './a.js' }, './b.js'] }                          |             | b
            { 'exports': { './*': './lib/*.js' } }                                   | /deep/a     | lib/deep/a
            { 'exports': { './*': './b.js', './x/*.js': './lib/*.js', './x/*': './a.js' } } | /x/a.js | lib/a
            { 'exports': { './*': './b.js', './x': './a.js' } }                      | /x          | a
            """)
    void aManifestChoosesTheFile(String manifest, String subpath, String file) {
        installWith(manifest);
        assertThat(run("import p from '@acme/p" + (subpath == null ? "" : subpath) + "'; log(p);"))
                .containsExactly(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            { 'exports': { '.': './a.js' } }                | @acme/p/b.js  | have no "./b.js"; allowed: "."
            { 'exports': { './*': './*.js', './b': null } } | @acme/p/b     | have nothing to import as "./b"
            { 'exports': { 'require': './a.js' } }          | @acme/p       | have nothing to import as "."
            { 'exports': './gone.js' }                      | @acme/p       | no such file
            { 'exports': '../../../main.js' }               | @acme/p       | stays in the package
            { 'exports': { './*': './lib/*' } }             | @acme/p/../a.js | stays in the package
            { 'exports': 5 }                                | @acme/p       | leads to "5"
            { 'main': 'a', }                                | @acme/p       | node_modules/@acme/p/package.json:1 is not the JSON of an object
            {}                                              | @acme/q/x     | run `npm install @acme/q` in the game's folder
            {}                                              | main.js       | start the name with ./
            {}                                              | fs/promises   | one of Node's own modules
            {}                                              | node:fs       | one of Node's own modules
            {}                                              | #x            | needs the imports of a package.json
            {}                                              | https://example.com/a.js | allowed: "earshot", a package's name, or a path
            {}                                              | file:///a.js  | allowed: "earshot", a package's name, or a path
            {}                                              | /(earshot)/modules/loader.js | outside the game's folder
            """)
    void whatCannotBeImportedSaysWhy(String manifest, String specifier, String reason) {
        installWith(manifest);
        assertThatThrownBy(() -> run("\nimport '" + specifier + "';"))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("main.js:2: cannot import \"" + specifier + "\": ")
                .hasMessageContaining(reason);
    }

    @Test
    void commonJsRunsOnceAndInItsTurnWithAnyNamesThatItHas() {
        install("umd/index.js", """
                #!/usr/bin/env node
                console.log("umd", this === exports, __filename.endsWith("umd/index.js"));
                (function (make) { module.exports = make(); })(() => Object.assign(() => 1, { "two-2": 2, three: 3 }));
                return; // and a comment at the very end""");
        write("first.js", "console.log('first');");
        write("other.js", "export { three, default as same } from 'umd';");
        assertThat(run("""
                import "./first.js";
                import one, { "two-2" as two } from "umd"; import { three, same } from "./other.js";
                log(one(), two, three, same === one, (await import("u" + "md")).three);""")).containsExactly("first", "umd true true", "1 2 3 true 3");
    }

    @Test
    void aNamespaceHasAllNamesOfCommonJs() {
        install("p/index.js", "for (const name of ['a', 'b']) exports[name] = name;");
        write("again.js", "export * from 'p';");
        assertThat(run("import * as p from 'p'; import { b } from './again.js'; log(Object.keys(p).join(), b);"))
                .containsExactly("a,b,default b");
    }

    @Test
    void aNameThatCommonJsLacksIsReportedAtItsImport() {
        install("p/index.js", "exports.a = 1;");
        assertThatThrownBy(() -> run("\nimport { a,\n b } from 'p';"))
                .hasMessageStartingWith("main.js:3: SyntaxError: \"p\" has no export named \"b\"");
    }

    @Test
    void requireFollowsNodesRules() {
        install(
                "p/index.js", """
                exports.early = 1;
                exports.all = [require("./cycle"), require("./data").n, require("./folder"), require("dual"), require("q"),
                  require("#own"), require("events"), typeof require("earshot").spawn, require(__dirname + "/folder")];""",
                "p/package.json", "{ \"imports\": { \"#own\": \"./folder/index.js\" } }",
                "p/cycle.js", "module.exports = Object.keys(require('.')).join();",
                "p/data.json", "\uFEFF{ \"n\": 2 }",
                "p/folder/index.js", "module.exports = 'folder';",
                "p/node_modules/q/index.js", "module.exports = 'inner';",
                "q/index.js", "module.exports = 'outer';",
                "events/index.js", "module.exports = 'installed';",
                "dual/package.json",
                        "{ \"type\": \"module\", \"exports\": { \"import\": \"./a.js\", \"require\": \"./a.cjs\" } }",
                "dual/a.js", "export default 'imported';",
                "dual/a.cjs", "module.exports = 'required';");
        assertThat(
                        run(
                                "import { all } from 'p'; import q from 'q'; import dual from 'dual'; log(all.join(' '), q, dual);"))
                .containsExactly("early 2 folder required inner folder installed function folder outer imported");
    }

    @Test
    void askingForOneOfNodesModulesThrowsThereAndNamesWho() {
        install("p/index.js", """
                try { require("crypto"); } catch (e) { console.log(e.code); }
                exports.save = () => require("node:fs");""", "m/index.js", "\nimport 'path';");
        assertThat(run("import { save } from 'p';\non('start', () => save());"))
                .containsExactly(
                        "MODULE_NOT_FOUND",
                        "main.js:2: Error: cannot require \"node:fs\" from node_modules/p/index.js: it is one of Node's own"
                                + " modules, which a game does not have");
        assertThatThrownBy(() -> run("import 'm';"))
                .hasMessageStartingWith("node_modules/m/index.js:2: cannot import \"path\": it is one of Node's own");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            import 'p';           | null.x;                  | node_modules/p/index.js:2: TypeError
            import * as p from 'p'; | null.x;                | node_modules/p/index.js:2: TypeError
            import 'p';           | exports.a = (;           | node_modules/p/index.js:2: SyntaxError: Expected an operand
            import 'p';           | require('./m.mjs');      | node_modules/p/index.js:2: Error: cannot require node_modules/p/m.mjs: it is an ES module
            import 'p';           | require('../../../x');   | node_modules/p/index.js:2: Error: cannot require "../../../x" from node_modules/p/index.js: it lies outside
            """)
    void aPackageThatFailsToLoadIsNamed(String main, String line, String report) {
        install("p/index.js", "\n" + line, "p/m.mjs", "");
        assertThatThrownBy(() -> run(main)).hasMessageStartingWith(report);
    }

    @Test
    void aPackageThatNeverEndsIsStopped() {
        install("p/index.js", "exports.spin = () => {\nfor (;;);\n};");
        play(inAHurry(game("import { spin } from 'p';\n\non('update', () => spin());")));
        assertThat(failures)
                .singleElement()
                .asString()
                .startsWith("main.js:3: scripts were stopped")
                .contains("p/index.js:2");
    }

    @Test
    void aPackageThatNeverFinishesLoadingIsStoppedEvenAheadOfItsTurn() {
        var builder = inAHurry(game(""));
        install("p/index.js", "\nfor (;;);");
        write("main.js", "import * as p from 'p';");
        assertThatThrownBy(() -> play(builder))
                .hasMessageStartingWith("node_modules/p/index.js:2: scripts were stopped");
    }

    @Test
    void packagesSeeProductionAndAGameWithoutThemSeesNoneOfNodesGlobals() {
        assertThat(run("log(typeof process, typeof global, typeof require, typeof module);"))
                .containsExactly("undefined undefined undefined undefined");
        output.clear();
        install(
                "c/index.js",
                "exports.c = process.env.NODE_ENV;",
                "m/index.js",
                "export const m = process.env.NODE_ENV;");
        assertThat(run("import { m } from 'm'; import { c } from 'c'; log(m, c, typeof require);"))
                .containsExactly("production production undefined");
        output.clear();
        write("lib.cjs", "exports.c = require('c').c;");
        assertThat(run("import { c } from './lib.cjs'; log(c);")).containsExactly("production");
    }

    @Test
    void aLinkedPackageFindsItsOwnPackagesBesideItsRealFolder() throws IOException {
        install(".pnpm/p@1/node_modules/p/index.js", "export { default } from 'q';");
        write("packages/q/index.js", "module.exports = 'linked';");
        Files.createSymbolicLink(folder.resolve("node_modules/p"), Path.of(".pnpm/p@1/node_modules/p"));
        Files.createSymbolicLink(folder.resolve("node_modules/.pnpm/p@1/node_modules/q"), folder.resolve("packages/q"));
        assertThat(run("import p from 'p'; log(p);")).containsExactly("linked");
    }

    @Test
    void aPackageOutsideTheGameIsRefused(@TempDir Path elsewhere) throws IOException {
        Files.writeString(elsewhere.resolve("index.js"), "");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("node_modules")).resolve("p"), elsewhere);
        assertThatThrownBy(() -> run("import 'p';")).hasMessageContaining("leads outside the game's folder");
    }

    @Test
    void aGamesOwnManifestGivesItNames() {
        write(
                "package.json",
                "{ \"name\": \"pong\", \"exports\": \"./lib/a.js\", \"imports\": { \"#lib/*\": \"./lib/*.js\" } }");
        write("lib/a.ts", "export default 'a' as string;");
        write("lib/old.cjs", "module.exports = 'old';");
        assertThat(run("import a from '#lib/a'; import b from 'pong'; import c from './lib/old.cjs'; log(a, b, c);"))
                .containsExactly("a a old");
    }

    @Test
    void aFileInNodeModulesThatIsImportedByItsPathIsAnEsModule() {
        install("p/index.js", "console.log(typeof module, this);");
        assertThat(run("import './node_modules/p/index.js';")).containsExactly("undefined undefined");
    }

    @Test
    void aRestartReadsNoPackageAgain() throws IOException {
        install("p/index.js", "console.log('loaded');");
        try (Game game = game("import 'p';").build()) {
            game.start();
            Files.move(folder.resolve("node_modules"), folder.resolve("moved"));
            game.restart();
            game.step();
        }
        assertThat(output).containsExactly("loaded", "loaded");
    }
}

package dev.earshot.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.client.Client;
import dev.earshot.fixtures.Editor;
import dev.earshot.fixtures.RunningServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TypeScript, packages and data files under {@code play}. */
class TypeScriptServingTest {
    @TempDir
    Path game;

    private void save(String name, String text) throws IOException {
        Files.createDirectories(game.resolve(name).getParent());
        Editor.save(game.resolve(name), text);
    }

    @Test
    void savingAnyKindOfFileReloads() throws IOException {
        String main = """
                import { n } from "./rules"; import map from "./map.csv" with { type: "text" };
                receive({}, 0, "playerJoined", () => console.log("runs", n, map));""";
        save("main.ts", main);
        save("rules.ts", "export const n: number = 1;");
        save("map.csv", "a");
        try (var server = RunningServer.inProcess("play", game);
                Client ann = Client.to(server.address()).join()) {
            server.awaitOutput("runs 1 a");
            save("rules.ts", "type A = 1;\n\nexport const n: = 2;");
            server.await("the error", () -> server.err().contains("rules.ts:3: SyntaxError"));
            save("map.csv", "b");
            save("rules.ts", "export { n } from 'later';");
            server.await("the error", () -> server.err().contains("npm install later"));
            save("node_modules/later/index.js", "exports.n = 3;");
            save("node_modules/later/package.json", "{}");
            server.awaitOutput("runs 3 b");
            save("map.csv", "c");
            server.awaitOutput("runs 3 c");
            save("main.js", main.replace("./rules", "./rules.js").replace("runs", "twin"));
            server.awaitOutput("twin 3 c");
            assertThat(ann.ended()).isNotDone();
        }
    }

    @Test
    void thePageGetsJavaScriptAtOneAddressForEachFile() throws IOException {
        String ship = "interface Hit {}\n\nexport default class Ship { hull: number = 1 }";
        save("main.js", "");
        save("secret.ts", "");
        save("client/main.ts", "const a = { default: 1 }; export { a };");
        save("client/lib/index.ts", ship);
        save("client/both.ts", "export const from = 'ts';");
        save("client/both.js", "const a = 1; export { a as default };");
        save("client/.hidden.ts", "");
        save("client/video.ts", "G@\0\20");
        try (var server = RunningServer.inProcess("play", game)) {
            assertThat(Http.get(server, "/").body()).contains("\"hasMain\":true");
            Http code = Http.get(server, "/client/lib/index.js");
            assertThat(code.head()).contains("text/javascript");
            assertThat(code.body()).startsWith("export default class Ship {").doesNotContain("number");
            String map = new String(Base64.getDecoder().decode(code.body().replaceFirst("(?s).*base64,", "")), UTF_8);
            assertThat(map).contains("\"sources\":[\"index.ts\"]", ship.replace("\n", "\\n"));
            assertThat(Http.get(server, "/client/lib/index.js?earshot-place=2:3")
                            .body())
                    .isEqualTo("client/lib/index.ts:3:29");

            assertThat(Http.get(server, "/client/main.ts").body()).isEqualTo("export * from \"./main.js\";\n");
            assertThat(Http.get(server, "/client/lib").body()).contains("export { default } from \"./lib/index.js\";");
            assertThat(Http.get(server, "/client/both.ts").body()).contains("export { default } from \"./both.js\";");
            assertThat(Http.get(server, "/client/both.ts", "Sec-Fetch-Dest: empty")
                            .body())
                    .isEqualTo("export const from = 'ts';");
            assertThat(Http.get(server, "/client/both.js").body()).startsWith("const a = 1;");
            assertThat(Http.get(server, "/client/video.ts").head()).contains("application/octet-stream");
            assertThat(Http.get(server, "/client/.hidden.js").head()).startsWith("HTTP/1.1 404");
            assertThat(Http.get(server, "/client/../secret.js").head()).doesNotStartWith("HTTP/1.1 200");
        }
    }
}

package dev.earshot.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Editor;
import dev.earshot.fixtures.RunningServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
class TypeScriptPageIT {
    /** Three lines that turn into none. */
    private static final String TYPES = "interface Hit {\n  damage: number;\n}\n";

    @RegisterExtension
    static final Chromium chromium = new Chromium();

    @Test
    void clientCodeRunsOnceByAnyNameAndItsErrorsNameTheAuthorsLines(@TempDir Path game) throws IOException {
        Files.writeString(game.resolve("main.ts"), "");
        Path client = Files.createDirectory(game.resolve("client"));
        Path hud = client.resolve("my hud.ts");
        Files.writeString(hud, "export enum Side { Port } export default {} as object;");
        Files.writeString(client.resolve("main.ts"), """
                import a, { Side } from "./my hud.js"; import b from "./my hud.ts"; import c from "./my hud";
                document.body.append(`${Side[0]} ran ${new Set<object>([a, b, c]).size} time`);""");
        try (var server = RunningServer.inProcess("play", game)) {
            Tab tab = chromium.open(server.address() + "?name=Ann");
            tab.untilShown("Port ran 1 time");
            assertThat(tab.errors()).isEmpty();
            tab.until("earshot.game.me");

            Editor.save(hud, TYPES + "export enum Side {} export default 1;\nthrow new RangeError('out of ink');");
            tab.untilShown("RangeError: out of ink");
            assertThat(tab.text()).contains("client/my hud.ts:5");

            Editor.save(hud, TYPES + "export enum Side {} export default 1;\nlet a: = 1;");
            tab.untilShown("client/my hud.ts:5: SyntaxError");
        }
    }
}

package dev.earshot.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.RunningServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Maps, unions and UUIDs go from a page to the game as arguments, and come back in its mirror. */
@Tag("browser")
class ModelsPageIT {
    @RegisterExtension
    static final Chromium chromium = new Chromium();

    @Test
    void aPageSendsAndMirrorsAMapOfUnions(@TempDir Path game) throws IOException {
        Files.writeString(Files.createDirectories(game.resolve("templates")).resolve("yard.xml"), """
                <templates><template name="yard"><component type="Yard"/></template></templates>
                """);
        Files.writeString(game.resolve("main.js"), """
                import { declareSignal, defineComponent, mapOf, spawn, union } from "earshot";
                const walls = mapOf("uuid", union({ circle: { r: "u8" }, box: { w: "u8" } }));
                defineComponent("Yard", class { walls = new Map(); }, { replicate: { walls } });
                declareSignal("build", { from: "clients", args: { walls } });
                let yard;
                receive({}, 0, "start", () => { yard = spawn("yard").get("Yard"); });
                receive({}, 0, "build", (walls) => walls.forEach((wall, id) => yard.walls.set(id, wall)));
                """);
        Files.writeString(Files.createDirectories(game.resolve("client")).resolve("main.js"), """
                import { currentSender } from "earshot";
                receive({}, 0, "spawned", () => {
                  globalThis.yard = currentSender().get("Yard");
                  multicast({}, "build", new Map([["00112233-4455-6677-8899-aabbccddeeff", { kind: "box", w: 3 }]]));
                });
                """);
        try (var server = RunningServer.inProcess("serve", game)) {
            Tab tab = chromium.open(server.page("yard") + "?name=Ann");
            tab.until("globalThis.yard?.walls.size === 1");
            assertThat(tab.value("JSON.stringify([...yard.walls])"))
                    .isEqualTo("[[\"00112233-4455-6677-8899-aabbccddeeff\",{\"kind\":\"box\",\"w\":3}]]");
        }
    }
}

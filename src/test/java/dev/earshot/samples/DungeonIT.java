package dev.earshot.samples;

import static dev.earshot.fixtures.Outcome.ROOT;
import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The TypeScript sample, with the real packages that {@code npm ci} has installed. */
class DungeonIT {
    private static final Path SAMPLE = ROOT.resolve("samples/dungeon");

    @TempDir
    static Path game;

    @BeforeAll
    static void install() throws IOException {
        assumeTrue(
                Files.exists(ROOT.resolve("node_modules/rot-js")) || "true".equals(System.getenv("CI")),
                "needs `npm ci`");
        copy(SAMPLE, game);
        var manifest = JsonParser.parseString(Files.readString(game.resolve("package.json")));
        for (String name :
                manifest.getAsJsonObject().getAsJsonObject("dependencies").keySet()) {
            copy(ROOT.resolve("node_modules/" + name), game.resolve("node_modules/" + name));
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (var paths = Files.walk(from)) {
            for (Path file :
                    paths.filter(Files::isRegularFile).map(from::relativize).toList()) {
                if (!file.startsWith("node_modules")) {
                    Files.createDirectories(to.resolve(file).getParent());
                    Files.copy(from.resolve(file), to.resolve(file));
                }
            }
        }
    }

    @Test
    void itsTestsPass() {
        Outcome tested = earshot("test", game, "--script-timeout", 600);
        assertThat(tested.out()).contains("4 passed, 0 failed");
    }

    @Test
    void checkFindsNothing() {
        Outcome checked = earshot("check", game, "--frames", 60, "--script-timeout", 600);
        assertThat(checked.out()).as(checked.err()).startsWith("0 faults and 0 warnings in 8 scripts");
    }

    @Test
    void itsTypesFit() throws Exception {
        Outcome checked = Outcome.of(Outcome.command(ROOT.resolve("node_modules/.bin/tsc"), "-p", SAMPLE));
        assertThat(checked.status()).as(checked.out()).isZero();
    }
}

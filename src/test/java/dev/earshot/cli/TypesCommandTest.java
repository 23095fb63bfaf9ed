package dev.earshot.cli;

import static dev.earshot.fixtures.Outcome.earshot;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import dev.earshot.client.Client;
import dev.earshot.entity.ComponentType;
import dev.earshot.fixtures.Editor;
import dev.earshot.fixtures.Outcome;
import dev.earshot.fixtures.RunningServer;
import dev.earshot.game.spi.BuiltInSignals;
import dev.earshot.game.spi.Declarations;
import dev.earshot.message.MessageType;
import dev.earshot.protocol.MessageSignals;
import dev.earshot.script.spi.TypeFiles;
import dev.earshot.tools.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of {@code earshot types}. {@link TypesCommandIT} shows what {@code tsc} makes of them. */
class TypesCommandTest {
    @TempDir
    Path game;

    private Path types;
    private Path clientTypes;

    record Shot(int power, String weapon) {}

    @BeforeEach
    void makeAGame() throws IOException {
        types = game.resolve("earshot-game.d.ts");
        clientTypes = Files.createDirectory(game.resolve("client")).resolve("earshot-game.d.ts");
        declare("hit");
    }

    private void declare(String signal) throws IOException {
        Editor.save(game.resolve("main.js"), """
                import { declareSignal } from "earshot";
                declareSignal("%1$s", { to: "clients", args: { damage: "u8" } });
                declareSignal("secret", { args: {} });
                receive({}, 0, "playerJoined", () => console.log("runs %1$s"));""".formatted(signal));
    }

    @Test
    void clientsLearnOnlyOfWhatCrossesTheNetwork() throws IOException {
        Outcome written = earshot("types", game);

        assertThat(written.status()).isZero();
        assertThat(written.lines()).containsExactly("Wrote " + types.toRealPath(), "Wrote " + clientTypes.toRealPath());
        assertThat(types).content().contains("hit(damage: number): void;", "secret(): void;");
        assertThat(clientTypes).content().contains("hit(damage: number): void;").doesNotContain("secret");
    }

    @Test
    void aFileThatIsUpToDateIsNotTouchedWhateverItsLineEnds() throws IOException {
        earshot("types", game);
        Files.writeString(types, "\uFEFF" + Files.readString(types).replace("\n", "\r\n"));
        Files.setLastModifiedTime(types, FileTime.fromMillis(0));

        assertThat(earshot("types", game).status()).isZero();
        assertThat(Files.getLastModifiedTime(types).toMillis()).isZero();

        declare("struck");
        assertThat(earshot("types", game).status()).isZero();
        assertThat(types).content().contains("struck(").doesNotContain("hit(");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileOfTheAuthorsStaysAndNothingIsWritten(boolean inClient) throws IOException {
        Path own = Files.writeString(inClient ? clientTypes : types, "// mine");

        Outcome refused = earshot("types", game);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(own.toRealPath() + "\": Earshot did not write the one that is there");
        assertThat(own).hasContent("// mine");
        assertThat(inClient ? types : clientTypes).doesNotExist();
    }

    @Test
    void aGameThatDoesNotLoadKeepsItsTypes() throws IOException {
        earshot("types", game);
        Files.writeString(game.resolve("main.js"), "null.x;");

        Outcome refused = earshot("types", game);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("main.js:1");
        assertThat(types).content().contains("hit(");
    }

    @Test
    void earshotsOwnTypesAreReplacedOnlyOnRequest() throws IOException {
        Path copy = Files.createDirectory(game.resolve("types")).resolve("earshot.d.ts");
        Files.writeString(copy, "// older");

        assertThat(earshot("types", game).err()).contains("--api replaces them");
        assertThat(copy).hasContent("// older");

        assertThat(earshot("types", game, "--api").status()).isZero();
        assertThat(copy).content().contains("interface Signals");
        assertThat(earshot("types", game).complaints()).isEmpty();
    }

    @Test
    void everyBuiltInSignalHasTypes() {
        String api = Resources.text("/dev/earshot/script/earshot.d.ts");
        String builtIn = api.substring(api.indexOf("interface BuiltInSignals")).split("\n  }", 2)[0];

        assertThat(BuiltInSignals.NAMES)
                .allSatisfy(name -> assertThat(builtIn).containsPattern("\\b" + name + "\"?\\("));
    }

    @Test
    void whatAJavaHostDeclaresIsThereToo() throws IOException {
        try (var hosted = Earshot.builder().scripts(game).expose("audio", "on").buildManaged()) {
            var shot = MessageType.named("shot").build(Shot.class);
            hosted.bus()
                    .declare(Signal.of("shot", Shot.class), SignalOptions.DEFAULT.withArgs(MessageSignals.args(shot)));
            hosted.entities().library().register(ComponentType.of("Body"));

            new TypeFiles(game).write(Declarations.ofLoading(hosted));
        }

        assertThat(types).content().contains("shot(power: number, weapon: string): void;", "Body: any;", "audio: any;");
    }

    @Test
    void playKeepsTheFilesCurrentAndThatReloadsNothing() throws IOException {
        earshot("types", game);
        declare("struck");
        try (var server = RunningServer.inProcess("play", game);
                Client ann = Client.to(server.address()).join()) {
            assertThat(types).content().contains("struck(");

            declare("burnt");
            server.awaitOutput("runs burnt");
            assertThat(types).content().contains("burnt(");
            assertThat(clientTypes).content().contains("burnt(");

            // This save is noticed no sooner than the writing of the types would have been.
            Files.writeString(clientTypes, "// mine");
            declare("frozen");
            server.awaitOutput("runs frozen");
            server.await("both reloads", () -> server.err().split("reloaded", -1).length == 3);
            assertThat(server.err()).contains("Earshot did not write").doesNotContain("client/ has changed");
            assertThat(clientTypes).hasContent("// mine");
            assertThat(ann.ended()).isNotDone();
        }
    }

    @Test
    void playWritesNothingForAGameThatHasNoTypes() {
        try (var server = RunningServer.inProcess("play", game)) {
            assertThat(server.err()).doesNotContain("earshot-game.d.ts");
            assertThat(types).doesNotExist();
            assertThat(clientTypes).doesNotExist();
        }
    }
}

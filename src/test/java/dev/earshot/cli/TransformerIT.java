package dev.earshot.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own shows: the classes that it loads, and what native code prints. */
@Tag("no-scripts")
class TransformerIT {
    private static final String TRANSFORMER = "com.caoccao.";

    @TempDir
    Path folder;

    /** The output has a line for each class. */
    private Outcome run(String name, String script) throws Exception {
        ProcessBuilder command = Outcome.command(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "--script-timeout=600",
                Files.writeString(folder.resolve(name), script));
        command.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        command.environment().remove("EARSHOT_CACHE");
        return Outcome.of(command);
    }

    @Test
    void javaScriptLoadsNothingThatIsForTypeScriptOrPackages() throws Exception {
        assertThat(run("a.js", "console.log('it ran');").out())
                .contains("it ran", "dev.earshot.script.Realm ")
                .doesNotContain(TRANSFORMER, "dev.earshot.script.typescript.", "com.google.gson.", "LoaderPort ");
    }

    @Test
    void typeScriptLoadsTheTransformerOnlyWhenItHasChanged() throws Exception {
        String script = "console.log('it ran' as string);";
        assertThat(run("a.ts", script).out()).contains("it ran", TRANSFORMER);
        assertThat(run("a.ts", script).out()).contains("it ran").doesNotContain(TRANSFORMER);
        assertThat(run("a.ts", "let a = (;").err())
                .contains("a.ts:1: SyntaxError: Expression expected")
                .doesNotContain("panicked");
    }
}

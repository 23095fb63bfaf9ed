package dev.earshot.launcher;

import static dev.earshot.fixtures.Outcome.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher's decisions, in a small checkout with a fake Maven and Java that print what they are given. */
@DisabledOnOs(OS.WINDOWS)
@Tag("no-scripts")
class LauncherIT {
    private static final String MAVEN = """
            #!/bin/sh
            echo built >>"$HOME/builds"
            echo chatter from Maven
            [ ! -e "$HOME/broken" ] || exit 1
            [ ! -e "$HOME/slow" ] || sleep 1
            [ ! -e "$HOME/saved-meanwhile" ] || mv "$HOME/saved-meanwhile" engine/core/src/main/Bus.java
            for word; do
              case $word in -Dearshot.work=*) mkdir -p "${word#*=}/earshot/distribution" ;; esac
            done
            """;

    @TempDir
    Path home;

    private Path checkout;
    private Path source;
    private Path jdk;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = home.toRealPath().resolve("my games/ear shot");
        for (String file : List.of(
                "earshot",
                "src/main/dist/bin/jvm.sh",
                "src/main/dist/bin/cache.sh",
                "src/main/dist/bin/command.sh",
                "src/main/sh/build.sh")) {
            Files.createDirectories(checkout.resolve(file).getParent());
            Files.copy(ROOT.resolve(file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        for (String file :
                List.of("pom.xml", ".mvn/jvm.config", "engine/pom.xml", "engine/core/pom.xml", "src/pom.xml")) {
            write(checkout.resolve(file), "");
        }
        source = write(checkout.resolve("engine/core/src/main/Bus.java"), "one");
        executable(home.resolve("tools/mvn"), MAVEN);
        jdk = jdk("a jdk", "25.0.3", "jdk.graal.compiler");
    }

    @Test
    void buildsWhenASourceIsAddedEditedRenamedOrDeletedAndOnlyThen() throws Exception {
        assertThat(buildsAfterLaunch()).isEqualTo(1);
        write(checkout.resolve("scripts/main.js"), "");
        write(checkout.resolve("engine/core/src/test/BusTest.java"), "");
        write(source.resolveSibling(".Bus.java.swp"), "");
        assertThat(buildsAfterLaunch()).isEqualTo(1);

        Files.setLastModifiedTime(write(source, "two"), FileTime.fromMillis(0));
        assertThat(buildsAfterLaunch()).isEqualTo(2);
        Path added = write(checkout.resolve("src/main/New.java"), "");
        assertThat(buildsAfterLaunch()).isEqualTo(3);
        Files.move(added, added.resolveSibling("Renamed.java"));
        assertThat(buildsAfterLaunch()).isEqualTo(4);
        Files.delete(source);
        assertThat(buildsAfterLaunch()).isEqualTo(5);
        assertThat(checkout.resolve("target/launcher/src").toFile().list()).hasSize(2);
    }

    @Test
    void buildsAgainIfASourceIsSavedDuringTheBuild() throws Exception {
        write(home.resolve("saved-meanwhile"), "two");
        assertThat(buildsAfterLaunch()).isEqualTo(2);
        assertThat(buildsAfterLaunch()).isEqualTo(2);
    }

    @Test
    void twoThatStartTogetherShareOneBuild() throws Exception {
        write(home.resolve("slow"), "");
        var other = new FutureTask<>(() -> Outcome.of(launcher()));
        new Thread(other).start();
        Outcome outcome = Outcome.of(launcher());
        assertThat(other.get().lines()).isNotEmpty().isEqualTo(outcome.lines());
        assertThat(buildsAfterLaunch()).isEqualTo(1);
    }

    @Test
    void takesOverTheLockOfALauncherThatDied() throws Exception {
        Process dead = Outcome.command("true").start();
        dead.waitFor();
        write(checkout.resolve("target/launcher/src.lock"), dead.pid() + "\n");
        assertThat(buildsAfterLaunch()).isEqualTo(1);
    }

    @Test
    void aFailedBuildIsShownOnStandardErrorAndTriedAgain() throws Exception {
        Path broken = write(home.resolve("broken"), "");
        Outcome outcome = Outcome.of(launcher());
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("chatter from Maven", "the build failed");
        Files.delete(broken);
        assertThat(buildsAfterLaunch()).isEqualTo(2);
    }

    @Test
    void worksThroughAChainOfSymlinksAndPassesArgumentsAsTheyAre() throws Exception {
        Files.createSymbolicLink(home.resolve("tools/near"), Path.of("../my games/ear shot/earshot"));
        Path link = Files.createSymbolicLink(home.resolve("far"), home.resolve("tools/near"));
        Outcome outcome = Outcome.of(launcher().command(link.toString(), "run", "two  words", "*", ""));
        assertThat(outcome.lines())
                .startsWith(jdk + "/bin/java")
                .contains("-Dearshot.bundledGame=" + checkout.resolve("scripts"))
                .endsWith("run", "two  words", "*", "");
    }

    @ParameterizedTest
    @CsvSource({
        "25.0.3, jdk.graal.compiler, true, true",
        "25.0.10, jdk.graal.compiler, true, true",
        "25.0.3, jdk.jfr, false, true",
        "25.0.2, jdk.graal.compiler, false, true",
        "25, jdk.graal.compiler, false, true",
        "26-ea, jdk.graal.compiler, false, true",
        "21.0.5, jdk.internal.vm.compiler, false, false",
        "17.0.15, jdk.internal.vm.compiler, false, false"
    })
    void givesTheChosenJdkOnlyOptionsThatItTakes(String version, String module, boolean compiler, boolean access)
            throws Exception {
        Path chosen = jdk("chosen", version, module);
        Outcome outcome = Outcome.of(with("EARSHOT_JAVA_HOME", chosen, launcher()));
        assertThat(outcome.lines()).startsWith(chosen + "/bin/java");
        assertThat(outcome.out().contains("--upgrade-module-path=")).isEqualTo(compiler);
        assertThat(outcome.out().contains("-XX:TieredStopAtLevel=1")).isEqualTo(compiler);
        assertThat(outcome.out().contains("--sun-misc-unsafe-memory-access")).isEqualTo(access);
    }

    @Test
    void prefersAJdkThatCompilesScriptsToTheOneInJavaHome() throws Exception {
        Files.createSymbolicLink(home.resolve("tools/java"), jdk.resolve("bin/java"));
        Outcome outcome = Outcome.of(with("JAVA_HOME", jdk("older", "17.0.15", "jdk.jfr"), launcher()));
        assertThat(outcome.lines()).startsWith(jdk + "/bin/java");
    }

    @Test
    void refusesAChosenJdkThatIsMissingOrTooOld() throws Exception {
        for (Path chosen : List.of(home.resolve("nothing"), jdk("old", "1.8.0_402", ""))) {
            Outcome outcome = Outcome.of(with("EARSHOT_JAVA_HOME", chosen, launcher()));
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).contains("EARSHOT_JAVA_HOME is " + chosen, "17 or later");
        }
    }

    private int buildsAfterLaunch() throws Exception {
        Outcome outcome = Outcome.of(launcher());
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.out()).doesNotContain("chatter");
        return Files.readAllLines(home.resolve("builds")).size();
    }

    private ProcessBuilder launcher() {
        var command = Outcome.command(checkout.resolve("earshot")).directory(home.toFile());
        command.environment().clear();
        with("EARSHOT_CACHE", "off", command); // or its maker would still be writing when the test ends
        with("PATH", home.resolve("tools") + ":" + System.getenv("PATH"), command);
        return with("HOME", home, with("JAVA_HOME", jdk, command));
    }

    private static ProcessBuilder with(String variable, Object value, ProcessBuilder command) {
        command.environment().put(variable, value.toString());
        return command;
    }

    private Path jdk(String name, String version, String module) throws IOException {
        Path folder = home.resolve(name);
        write(folder.resolve("release"), "MODULES=\"java.base " + module + "\"\nJAVA_VERSION=\"" + version + "\"");
        executable(folder.resolve("bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$0\" \"$@\"\n");
        executable(folder.resolve("bin/javac"), "");
        return folder;
    }

    private static void executable(Path file, String text) throws IOException {
        assertThat(write(file, text).toFile().setExecutable(true)).isTrue();
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}

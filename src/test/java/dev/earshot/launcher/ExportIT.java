package dev.earshot.launcher;

import static dev.earshot.fixtures.Outcome.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.client.Client;
import dev.earshot.fixtures.Await;
import dev.earshot.fixtures.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Starfall, exported on the JDK that runs the tests, moved, and started in its folder with an empty environment. */
@DisabledOnOs(OS.WINDOWS)
class ExportIT {
    private static final boolean COMPILED =
            Runtime.version().feature() == 25 && Runtime.version().update() >= 3;

    @TempDir
    static Path top;

    private static Outcome exporting;
    private static Path moved;
    private static Path files;
    private static List<String> asExported;

    @BeforeAll
    static void exportAndMove() throws Exception {
        var export =
                Outcome.command(ROOT.resolve("earshot"), "export", "-o", top.resolve("out"), "--script-timeout=600");
        Path mods = ROOT.resolve("samples/starfall-mods");
        export.command()
                .addAll(List.of(
                        "--mod=" + mods.resolve("comets"),
                        "--mod=" + mods.resolve("comet-storm"),
                        "--without-mod=comet-storm"));
        export.environment().put("EARSHOT_JAVA_HOME", System.getProperty("java.home"));
        exporting = Outcome.of(export);
        assertThat(exporting.status()).as(exporting.err()).isZero();
        moved = Files.move(top.resolve("out"), top.toRealPath().resolve("a friend's  games"));
        files = moved.resolve("earshot-files");
        asExported = listing();
    }

    @AfterEach
    void nothingWasWrittenInItsFolder() throws IOException {
        assertThat(listing()).isEqualTo(asExported);
    }

    @Test
    void itShowsProgressAndLeavesALauncherNamedAfterTheGame() {
        assertThat(exporting.err()).contains("copying the game", "linking a Java runtime");
        assertThat(exporting.out()).containsPattern("Exported \\d{3} MB .*/out/starfall\n");
        assertThat(moved.toFile().list()).containsExactlyInAnyOrder("starfall", "earshot-files");
        assertThat(files.resolve("game/scripts/mods").toFile().list()).containsExactly("comets");
        assertThat(asExported).noneMatch(line -> line.startsWith("link") || line.contains(".test.js"));
    }

    @Test
    void itRunsOnItsOwnJavaWhichCompilesIfTheJdkDid() throws Exception {
        assertThat(Outcome.of(starfall(List.of(), "--version")).out())
                .contains(" in " + files.resolve("runtime"), COMPILED ? "scripts: compiled" : "scripts: interpreted");
        Outcome run =
                Outcome.of(starfall(List.of(), "run", "--frames=600", "--without-mod=comets", "--script-timeout=600"));
        assertThat(run.complaints()).isEmpty();
        assertThat(run.lines()).isNotEmpty();
        assertThat(Files.readString(ROOT.resolve("src/test/resources/starfall.txt")))
                .startsWith(run.out());
    }

    @Test
    void withNoArgumentsItOpensTheGameWithoutTheAuthorsToolsOnAnyFreePort() throws Exception {
        Path opened = top.resolve("opened");
        Path browser = Files.writeString(top.resolve("browser"), "#!/bin/sh\necho \"$1\" >'" + opened + "'\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();
        try (var usual = new ServerSocket()) {
            try {
                usual.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 8080));
            } catch (IOException takenAlready) {
                // That serves as well.
            }
            joinAndStop(starfall(List.of("BROWSER=" + browser)), opened);
            assertThat(Files.readString(top.resolve("said"))).doesNotContain("warming up");
        }
    }

    @Test
    void itServes() throws Exception {
        joinAndStop(
                starfall(List.of(), "serve", "--port=0", "--warm-up=1", "--script-timeout=600"), top.resolve("said"));
    }

    private static void joinAndStop(ProcessBuilder command, Path addressFile) throws Exception {
        Path said = top.resolve("said");
        Process process =
                command.redirectErrorStream(true).redirectOutput(said.toFile()).start();
        try {
            var address = Pattern.compile("http://127.0.0.1:\\d+/").matcher("");
            Await.until("it has an address", () -> {
                assertThat(process.isAlive()).as(Files.readString(said)).isTrue();
                return Files.exists(addressFile)
                        && address.reset(Files.readString(addressFile)).find();
            });
            URI page = URI.create(address.group());
            try (var html = page.toURL().openStream();
                    var metrics = page.resolve("/metrics").toURL().openStream();
                    Client client = Client.to(page).join()) {
                assertThat(new String(html.readAllBytes(), UTF_8)).contains("Starfall", "\"play\":false");
                assertThat(metrics).asString(UTF_8).contains("# TYPE");
                assertThat(client.echo()).succeedsWithin(Await.PATIENCE);
            }
            process.destroy();
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(process.exitValue()).as(Files.readString(said)).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void anOptionBeforeItsCommandIsRefusedAndNotIgnored() throws Exception {
        Outcome outcome = Outcome.of(starfall(List.of(), "--seed=1", "run"));
        assertThat(outcome.err()).contains("--seed must come after \"run\"", "See `starfall --help`");
        assertThat(outcome.status()).isEqualTo(2);
    }

    /** The texts of the Apache licence and the UPL are the same for every library. */
    @Test
    void everyLibraryIsListedAndHasItsLicence() throws IOException {
        String notices = Files.readString(files.resolve("THIRD-PARTY.md"));
        List<String> listed = Files.readAllLines(files.resolve("licenses/libraries.txt"));
        String[] jars = files.resolve("lib").toFile().list((folder, name) -> !name.startsWith("earshot"));
        assertThat(jars).hasSizeGreaterThan(30).allSatisfy(jar -> {
            String name = jar.replaceFirst("-\\d.*", "");
            assertThat(listed).anyMatch(line -> line.contains(":" + name + ":"));
            if (!notices.contains("`" + name + "`") && !holdsALicence(files.resolve("lib/" + jar))) {
                assertThat(listed)
                        .filteredOn(line -> line.contains(":" + name + ":"))
                        .as("add the licence of %s to src/main/dist/THIRD-PARTY.md", jar)
                        .allMatch(line -> line.matches("(?i).*\\([^)]*(apache|universal permissive)[^)]*\\) .*"));
            }
        });
        assertThat(Pattern.compile("\\((licenses/.*?)\\)").matcher(notices).results())
                .isNotEmpty()
                .allSatisfy(link -> assertThat(files.resolve(link.group(1))).isNotEmptyFile());
        assertThat(files.resolve("runtime/legal/java.base")).isNotEmptyDirectory();
    }

    private static boolean holdsALicence(Path jar) throws IOException {
        try (var zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/LICENSE"));
        }
    }

    private static ProcessBuilder starfall(List<String> environment, String... args) {
        var command = Outcome.command("env", "-i").directory(moved.toFile());
        command.command().addAll(environment);
        command.command().add("./starfall");
        command.command().addAll(List.of(args));
        return command;
    }

    private static List<String> listing() throws IOException {
        var lines = new ArrayList<String>();
        try (var paths = Files.walk(moved)) {
            for (Path path : paths.sorted().toList()) {
                lines.add((Files.isSymbolicLink(path) ? "link " : "") + path + " "
                        + Files.getLastModifiedTime(path, LinkOption.NOFOLLOW_LINKS));
            }
        }
        return lines;
    }
}

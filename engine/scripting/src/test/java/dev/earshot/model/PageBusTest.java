package dev.earshot.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.common.Limit;
import dev.earshot.game.Game;
import dev.earshot.model.Program.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Random programs do on the page's bus what they do on the naive model. GraalJS stands in for the browser. */
class PageBusTest {
    private static final int PROGRAMS = Integer.getInteger("earshot.programs", 100);
    private static final int DEEPEST = 64;
    private static final Path PAGE = Path.of("../../src/main/resources/dev/earshot/server/page");
    private static final Path SCRIPTS = Path.of("src/main/resources/dev/earshot/script/js");
    private static final Path MODEL = Path.of("src/test/resources/dev/earshot/model");

    @TempDir
    Path folder;

    /** What {@code page-program.js} knows as {@code host.test}. */
    static final class Driver {
        final List<Run> runs = new ArrayList<>();

        public List<Step> nextProgram() {
            if (runs.size() == PROGRAMS) {
                return List.of();
            }
            runs.add(new Run(Program.random(runs.size()).forPage()) {});
            return current().program.whileLoading();
        }

        public List<Step> called(int handler, String signal, int sender, int value) {
            return current().called(handler, signal, sender, value);
        }

        public void note(String text) {
            current().note(text);
        }

        private Run current() {
            return runs.get(runs.size() - 1);
        }
    }

    @Test
    void thePagesBusDoesWhatTheModelDoes() throws IOException {
        copy(PAGE, "page", "bus/bus.js", "bus/subscriptions.js", "failures.js");
        copy(
                SCRIPTS,
                "engine",
                "common/answers.js",
                "common/checks.js",
                "common/selectors.js",
                "common/walk.js",
                "codec/faults.js");
        copy(MODEL, "", "page-program.js", "steps.js");
        var driver = new Driver();
        var reports = new ArrayList<String>();
        try (Game game = Earshot.builder()
                .scripts(folder.resolve("page-program.js"))
                .expose("test", driver)
                .expose("often", Program.OFTEN)
                .limit(Limit.SCRIPT_MILLIS, 600_000)
                .output(reports::add)
                .build()) {
            game.start();
        }
        assertThat(driver.runs).hasSize(PROGRAMS);
        for (int seed = 0; seed < PROGRAMS; seed++) {
            Run run = driver.runs.get(seed);
            assertThat(run.log).as("seed %d", seed).isEqualTo(new NaiveBus(run.program, DEEPEST).log);
        }
        assertThat(reports)
                .allMatch(report -> report.contains("on purpose") || report.contains("is abandoned"))
                .anyMatch(report -> report.contains("is abandoned"));
    }

    /** The server gives the engine's files the address {@code /earshot/}; here they are in the folder {@code engine}. */
    private void copy(Path from, String to, String... names) throws IOException {
        for (String name : names) {
            Path target = folder.resolve(to).resolve(name);
            String engine = "../".repeat(Path.of(name).getNameCount()) + "engine/";
            Files.createDirectories(target.getParent());
            Files.writeString(target, Files.readString(from.resolve(name)).replace("\"/earshot/", "\"" + engine));
        }
    }
}

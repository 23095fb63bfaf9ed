package dev.earshot.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.earshot.Earshot;
import dev.earshot.bus.Failure;
import dev.earshot.common.Limit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;

/** Games of one script, which has the API and a few helpers in scope from its first line. */
abstract class Games {
    private static final String PRELUDE = """
            import { currentSender, declareSignal, defineClientComponent, defineComponent, defineMessage, destroy,
              disconnect, entities, game, host, list, multicastClear, nextSignal, observe, optional, post, postAfter,
              spawn, stopSignal, wait } from "earshot";
            const log = console.log, on = (signal, handler) => receive({}, 0, signal, handler);
            const say = (text) => log(game.frame, text);
            const attempt = (act) => { try { log(act()); } catch (e) { log(`${e.name}: ${e.message}`); } };
            """.replace('\n', ' ');

    private static final int PATIENT_MILLIS = 600_000;
    private static final int HURRIED_MILLIS = 2_000;

    final List<String> output = new ArrayList<>();
    final List<Failure> failures = new ArrayList<>();

    @TempDir
    Path folder;

    final void write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    final void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    final Earshot.Builder game(String script) {
        write("main.js", PRELUDE + script);
        return Earshot.builder()
                .scripts(folder)
                .limit(Limit.SCRIPT_MILLIS, PATIENT_MILLIS)
                .output(output::add)
                .onFailure(failures::add);
    }

    /**
     * A short script time also covers loading and the frames before the one that hangs. In a cold JVM on a busy machine those
     * take seconds, so the game is first run with no hurry, and without frames, to have its classes loaded.
     */
    final Earshot.Builder inAHurry(Earshot.Builder builder) {
        try (Game warmUp = build(builder)) {
            warmUp.start();
            warmUp.kept();
        }
        return builder.limit(Limit.SCRIPT_MILLIS, HURRIED_MILLIS);
    }

    final Earshot.Builder game(String templates, String script) {
        writeTemplates(templates);
        return game(script);
    }

    private void writeTemplates(String templates) {
        write("templates/t.xml", "<templates>" + templates + "</templates>");
    }

    Game build(Earshot.Builder builder) {
        return builder.build();
    }

    /** Runs to the end, as the command line does, and returns the exit status. */
    final int play(Earshot.Builder builder) {
        try (Game game = build(builder)) {
            game.start();
            while (game.frame() < 100 && !game.ended() && !game.idle()) {
                game.step();
            }
            return game.exitStatus();
        }
    }

    /** Plays the game {@code name} from a jar that holds these files, by name. */
    final void playFromJar(Earshot.Builder builder, String name, Map<String, String> files) throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(name + "/" + file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, before)) {
            Thread.currentThread().setContextClassLoader(loader);
            play(builder.scriptsOnClassPath(name));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    /** The output, and then the first line of each failure. */
    final List<String> run(String script) {
        play(game(script));
        var all = new ArrayList<>(output);
        failures.forEach(
                failure -> all.add(failure.toString().lines().findFirst().orElseThrow()));
        return all;
    }

    final List<String> run(String templates, String script) {
        writeTemplates(templates);
        return run(script);
    }
}

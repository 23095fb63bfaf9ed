package dev.earshot.script;

import dev.earshot.Earshot;
import dev.earshot.game.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Games of one script and one template file. The script has the API in scope, and helpers on its first line. */
abstract class EntityGames {
    private static final String PRELUDE = """
            import { currentSender, defineClientComponent, defineComponent, defineMessage, destroy, disconnect,
              entities, game, list, optional, post, postAfter, spawn, wait } from "earshot";
            const log = console.log, on = (signal, handler) => receive({}, 0, signal, handler);
            const refusal = (act) => { try { act(); log("accepted"); } catch (e) { log(`${e.name}: ${e.message}`); } };
            """.replace('\n', ' ');

    final List<String> output = new ArrayList<>();
    final List<String> failures = new ArrayList<>();

    @TempDir
    Path folder;

    Earshot.Builder game(String templates, String script) throws IOException {
        Files.createDirectories(folder.resolve("templates"));
        Files.writeString(folder.resolve("templates/t.xml"), "<templates>" + templates + "</templates>");
        Files.writeString(folder.resolve("main.js"), PRELUDE + script);
        return Earshot.builder()
                .scripts(folder)
                .output(output::add)
                .onFailure(failure -> failures.add(failure.toString()));
    }

    /** Runs as {@code earshot run} does, for ten frames at most, and returns the output and then any failures. */
    List<String> run(String templates, String script) throws IOException {
        try (Game game = game(templates, script).build()) {
            game.start();
            while (game.frame() < 10 && !game.ended() && !game.idle()) {
                game.step();
            }
        }
        var all = new ArrayList<>(output);
        all.addAll(failures);
        return all;
    }
}

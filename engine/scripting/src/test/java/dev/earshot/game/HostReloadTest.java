package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A host reloads the scripts of a running game. */
class HostReloadTest extends Games {
    private static final Signal<String> SAID = Signal.of("said", String.class);

    private final List<String> said = new ArrayList<>();

    private static String rules(String name) {
        return """
                let frames = 0;
                game.kept.loads = (game.kept.loads ?? 0) + 1;
                on("update", () => multicast(game, "said", `%s ${++frames} ${game.kept.loads}`));
                """.formatted(name);
    }

    private Game listenTo(Game game) {
        game.bus().receive(this, Sender.ANY, SAID, said::add);
        game.step();
        return game;
    }

    @Test
    void theNewRulesTakeOverWithWhatWasKept() {
        try (Game game = listenTo(build(game(rules("old"))))) {
            game(rules("new"));
            game.restart();
            game.step();
            assertThat(game.reload()).isTrue();
            game.step();
        }
        assertThat(said).containsExactly("old 1 1", "old 1 2", "new 1 3");
        assertThat(failures).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"let = = 1;", "import './gone.js';", "import { nothing } from 'earshot';"})
    void scriptsThatDoNotLinkLeaveTheOldOnesUntouched(String mistake) {
        try (Game game = listenTo(build(game(rules("old"))))) {
            game(mistake);
            assertThat(game.reload()).isFalse();
            game.step();
        }
        assertThat(said).containsExactly("old 1 1", "old 2 1");
        assertThat(failures).singleElement().asString().contains("were not reloaded", "main.js:1: ");
    }

    @Test
    void scriptsOrTemplatesThatFailAsTheyLoadBringTheOldOnesBack() {
        try (Game game = listenTo(build(game(rules("old"))))) {
            game(
                    rules("new")
                            + "declareSignal('far', { args: {}, to: 'clients' }); game.paused = true; game.configure({ frameRate: 5 }); throw new Error('late');");
            assertThat(game.reload()).isFalse();
            assertThat(game.settings().frameRate()).isEqualTo(60);
            game.step();
            game("<template/>", rules("new"));
            assertThat(game.reload()).isFalse();
            game.step();
            game("", rules("mended"));
            assertThat(game.reload()).isTrue();
            game.step();
        }
        assertThat(said).containsExactly("old 1 1", "old 1 2", "old 1 3", "mended 1 4");
        assertThat(failures.toString()).contains("Error: late", "templates/t.xml:1");
    }

    @Test
    void scriptsThatHangAsTheyStartDoNotEndTheGame() {
        try (Game game = listenTo(build(inAHurry(game(rules("old")))))) {
            game(rules("new") + "on('start', () => { for (;;); });");
            assertThat(game.reload()).isFalse();
            game.step();
        }
        assertThat(said).containsExactly("old 1 1", "old 1 2");
        assertThat(failures).singleElement().asString().contains("the old ones start again", "scripts were stopped");
    }

    @Test
    void anObjectCanBeExposedWhileScriptsLoad() {
        try (Game game = build(game("host.setUp.run(); log(host.level);"))) {
            game.expose("setUp", (Runnable) () -> game.expose("level", 3));
            game.start();
        }
        assertThat(output).containsExactly("3");
    }

    @Test
    @Timeout(90)
    void aSaveIsNoticedAlsoInAFileThatWasMissing() throws InterruptedException {
        try (Game game = listenTo(build(game(rules("old")).reloadOnSave()))) {
            game("import './later.js';" + rules("new"));
            for (; failures.isEmpty(); Thread.sleep(10)) {
                game.step();
            }
            write("later.js", "");
            for (; !said.contains("new 1 2"); Thread.sleep(10)) {
                game.step();
            }
        }
        assertThat(failures).singleElement().asString().contains("later.js");
    }

    @Test
    void anObjectCanBeExposedLaterAndOutlastsAReload() {
        try (Game game = build(game("on('update', () => log(host.level?.getAsInt()));"))) {
            game.step();
            game.expose("level", (IntSupplier) () -> 1);
            game.step();
            game.expose("level", (IntSupplier) () -> 2);
            game.reload();
            game.step();
        }
        assertThat(output).containsExactly("undefined", "1", "2");
    }
}

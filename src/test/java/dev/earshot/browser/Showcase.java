package dev.earshot.browser;

import java.nio.file.Path;
import java.util.List;

/** The game in {@code games/showcase}, which does what its pages ask. */
final class Showcase {
    static final Path GAME = Path.of(System.getProperty("earshot.root"), "src/test/resources/games/showcase");

    private Showcase() {}

    static Tab join(Chromium chromium, Object page, String name) {
        Tab tab = chromium.open(page + "?name=" + name);
        untilHeard(tab, "note dial 7");
        return tab;
    }

    /** Has the server run code, in which the exports of "earshot" and {@code player} are in scope. */
    static void run(Tab tab, String code) {
        tab.value("multicast({}, 'run', args[0])", code);
    }

    static void untilHeard(Tab tab, String ending) {
        tab.until("heard.some((line) => line.endsWith(args[0]))", ending);
    }

    /** What the page has heard since the last call, once all that it sent has been answered. */
    static List<String> heard(Tab tab) {
        run(
                tab,
                "post(game, 'answer'); receive({}, game, 'answer', { once: true, handler: () => player.send('note', 'end') })");
        untilHeard(tab, "note end");
        return ((List<?>) tab.value("heard.splice(0)"))
                .stream()
                        .map(String::valueOf)
                        .filter(line -> !line.endsWith("note end"))
                        .toList();
    }
}

package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.bus.Bus;
import dev.earshot.bus.Question;
import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.bus.SignalOptions;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the random programs do not try of {@code ask}, {@code adjust} and {@code propose}. */
class ScriptQuestionsTest extends Games {
    private static final String API = "import { adjust, ask, propose } from 'earshot'; ";

    record Hit(double amount, String kind) {}

    @ParameterizedTest
    @ValueSource(strings = {"", "observe({}, () => 5);"})
    void anyCountOfArgumentsFollowsTheValue(String watcher) {
        assertThat(run(API + watcher + """
                on("many", (n) => n + 1);
                nextSignal({}, 0, "many").then((args) => log("waited", args.join()));
                on("many", (...args) => args.join("+"));
                on("none", (value) => value ?? "filled");
                log(adjust({}, "many", 1, 2, 3, 4, 5), adjust({}, "none"), adjust({}, "unheard", 7));
                log(propose({}, "many", -1), propose({}, "unheard"));
                """)).containsExactly("2+2+3+4+5 filled 7", "true true", "waited 2,2,3,4,5");
    }

    @Test
    void onlyAskTakesAPromise() {
        assertThat(run(API + """
                on("slow", async () => false);
                log(ask({}, "slow")[0] instanceof Promise, adjust({}, "slow", 3), propose({}, "slow"));
                """))
                .containsExactly(
                        "true 3 true",
                        "main.js:1: TypeError: the answer to \"slow\" is a promise, which adjust cannot wait for;"
                                + " allowed: a receiver that is not async",
                        "main.js:1: TypeError: the answer to \"slow\" is a promise, which propose cannot wait for;"
                                + " allowed: a receiver that is not async");
    }

    @Test
    void anAnswerThatDoesNotFitIsReportedAtItsReceiver() {
        assertThat(run(API + """
                declareSignal("price", { answer: "u8" });
                on("price", () => 300);
                log(adjust({}, "price", 5), multicast({}, "price"));
                """))
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("5 1"),
                        line -> assertThat(line)
                                .startsWith("main.js:2: TypeError: the answer to \"price\" is 300; allowed:"));
    }

    @Test
    void whatCannotBeAskedIsRefused() {
        assertThat(run(API + """
                declareSignal("far", { args: {}, to: "clients" });
                declareSignal("typed", { args: { n: "u8" } });
                attempt(() => ask({}, "far"));
                attempt(() => adjust({}, "typed", -1));
                attempt(() => propose(0, "typed", 1));
                attempt(() => declareSignal("both", { answer: "u8", sticky: true }));
                """))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("TypeError: ask: \"far\" has \"to\";"),
                        line -> assertThat(line).startsWith("TypeError: typed: n is -1"),
                        line -> assertThat(line).startsWith("TypeError: propose: the sender is 0"),
                        line -> assertThat(line).contains("has \"answer\", so it cannot be sticky"));
    }

    @Test
    void javaAndScriptsAdjustARecordsFirstComponent() {
        var damage = Question.of(Signal.of("damage", Hit.class), double.class);
        try (Game game = build(game(API + """
                on("damage", (amount, kind) => (kind === "fire" ? amount * 2 : "nonsense"));
                on("update", () => log(adjust({}, "damage", 10, "fire")));
                """))) {
            Bus bus = game.bus();
            bus.declare(damage.signal(), SignalOptions.DEFAULT.withArgs(hit -> {}));
            bus.answer(this, Sender.ANY, damage, hit -> hit.amount() - 1);
            game.step();
            assertThat(output).containsExactly("18");
            assertThat(bus.adjust(this, damage, new Hit(4, "fire"))).isEqualTo(6);
            assertThat(bus.adjust(this, damage, new Hit(4, "cut"))).isEqualTo(3);
        }
        assertThat(failures.get(0).message()).contains("the answer to \"damage\" is \"nonsense\"; allowed:");
    }

    @Test
    void aScriptsDeclarationHoldsForJavasAnswers() {
        var price = Question.of(Signal.of("price"), int.class);
        try (Game game = build(game(API + """
                declareSignal("price", { answer: "u8" });
                on("update", () => log(ask({}, "price").length));
                """))) {
            game.bus().answer(this, Sender.ANY, price, nothing -> 300);
            game.step();
            assertThat(game.bus().ask(this, price)).isEmpty();
        }
        assertThat(output).containsExactly("0");
        assertThat(failures.get(0).message()).contains("the answer to \"price\" does not fit");
    }

    @Test
    void aTraceShowsWhoChangedAValueAndWhoVetoed() {
        var lines = new ArrayList<String>();
        play(game(API + """
                class Hero {}
                class Armour { hit(n) { return n - 2; } enter() { return true; } }
                class Guard { hit() {} enter() { stopSignal(); return false; } }
                const hero = new Hero();
                for (const rule of [new Armour(), new Guard()]) for (const name of ["hit", "enter"]) receive(rule, 0, name);
                adjust(hero, "hit", 10); ask(hero, "hit", 5); propose(hero, "enter");
                """).trace(lines::add).traceOnly(signal -> !signal.equals("start")));
        assertThat(String.join("\n", lines).replace("[0] ", "")).isEqualTo("""
                Hero adjusts hit(10)
                  to Armour
                  Armour changes it to 8
                  to Guard
                Hero asks hit(5)
                  to Armour
                  Armour answers 3
                  to Guard
                Hero proposes enter()
                  to Armour
                  to Guard
                  Guard vetoes""");
    }

    @Test
    void damageIsAdjustedOnlyIfSomeoneReceivesItByName() {
        assertThat(run("<template name='rat'><component type='Health' maxhealth='10'/></template>", """
                import { matching } from "earshot";
                game.configure({ strict: true });
                receive({}, 0, matching("earshot:*"), (amount) => void log("pattern", amount));
                on("died", () => log("died"));
                on("start", () => {
                  const rat = spawn("rat"), health = rat.get("Health");
                  health.damage(1);
                  receive({}, rat, "earshot:damage", (amount, source) => source === "odd" ? "much" : amount - 3);
                  health.damage(2);
                  health.damage(5);
                  log(health.current);
                  health.damage(7, "odd");
                  health.revive(4);
                  health.damage(9);
                  health.revive();
                  log(health.current);
                });
                """))
                .containsExactly(
                        "pattern 2",
                        "pattern 5",
                        "7",
                        "pattern 7",
                        "died",
                        "pattern 9",
                        "died",
                        "10",
                        "main.js:8: TypeError: the answer to \"earshot:damage\" is \"much\"; allowed: a number");
    }
}

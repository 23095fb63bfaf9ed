package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.bus.Sender;
import dev.earshot.bus.Signal;
import dev.earshot.entity.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the random programs do not try of patterns, kinds and streams of sends. */
class ScriptWideSubscriptionsTest extends Games {
    private static final String API = "import { anyOf, eachSignal, matching, receivers } from 'earshot'; ";

    @Test
    void aKindIsTheEntitiesWithAComponent() {
        write("templates/t.xml", """
                <templates>
                  <template name="rat"><component type="Health" maxhealth="1"/></template>
                  <template name="rock"><component type="Position"/></template>
                </templates>""");
        try (Game game = build(game(API + """
                receive({}, anyOf("Health"), "spawned", () => log("script", currentSender().template));
                on("start", () => { spawn("rock"); spawn("rat"); multicast({ get: () => 1 }, "spawned"); });
                """))) {
            game.bus().receive(this, Entities.anyWith("Position"), Entities.SPAWNED, nothing -> output.add("Java"));
            game.start();
        }
        assertThat(output).containsExactly("Java", "script rat");
    }

    @Test
    void mistakesNameTheCure() {
        assertThat(run(API + """
                attempt(() => receive({}, 0, matching("a*")));
                attempt(() => matching(/a/));
                attempt(() => anyOf({}));
                attempt(() => multicast({}, matching("a*")));
                """))
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("matching(\"a*\") names no method; give a handler"),
                        line -> assertThat(line).startsWith("TypeError: matching: the pattern is /a/"),
                        line -> assertThat(line).endsWith("allowed: a class, or a component's name"),
                        line -> assertThat(line).startsWith("TypeError: multicast: the signal is Pattern"));
    }

    @Test
    void aWaitTakesAPatternAndAKind() {
        assertThat(run(API + """
                class Foe {}
                nextSignal({}, anyOf(Foe), matching("foe.*")).then((send) => log(send.signal, send[0]));
                multicast({}, "foe.hit", 1);
                multicast(new Foe(), "foe.died", 2);
                """)).containsExactly("foe.died 2");
    }

    @Test
    void aSlowLoopLosesNoSendAndEndsAfterThoseThatWaited() {
        assertThat(run(API + """
                const gun = {}, reader = {};
                declareSignal("shot", { sticky: true });
                multicast(gun, "shot", "old");
                const shots = eachSignal(reader, gun, "shot");
                log(multicast(gun, "shot", 1));
                on("start", async () => {
                  multicast(gun, "shot", 2);
                  post(gun, "shot", 3);
                  disconnect(gun);
                  for await (const send of shots) {
                    log(send[0], send.sender === gun);
                    await wait(reader, 0.1);
                  }
                  log("over", receivers("shot").length);
                });
                """)).containsExactly("1", "1 true", "2 true", "3 true", "over 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"break", "throw 'out'", "disconnect(reader)", "multicastClear()"})
    void leavingTheLoopUnsubscribes(String leave) {
        assertThat(run(API + """
                const reader = {};
                (async () => { for await (const [n] of eachSignal(reader, 0, "shot")) { log(n); %s; } })()
                  .catch(() => {})
                  .then(() => log(multicast({}, "shot", 2)));
                post({}, "shot", 1);
                """.formatted(leave))).containsExactly("1", "0");
    }

    @Test
    void aJavaReceiverThatCannotTakeTheArgumentsIsNotCounted() {
        try (Game game = build(game("log(multicast({}, 'score', 'many'), multicast({}, 'score', 3));"))) {
            game.bus().receive(this, Sender.ANY, Signal.of("score", int.class), points -> {});
            game.start();
        }
        assertThat(output).containsExactly("0 1");
    }
}

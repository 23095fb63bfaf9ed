package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Earshot;
import dev.earshot.bus.TimeBase;
import dev.earshot.common.Limit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The time scale, waits in real time, and the browser's timers, at 10 frames a second. */
class ClockTest extends Games {
    private static final String SETUP = "import { clock } from 'earshot'; game.configure({ frameRate: 10 }); ";

    private Earshot.Builder timed(String script) {
        return game(SETUP + script);
    }

    private List<String> runTimed(String script) {
        return run(SETUP + script);
    }

    @Test
    void aScaleSetInAFrameCountsFromTheNext() {
        assertThat(run("<template name='a'><component type='Mover'/></template>", SETUP + """
                defineComponent("Mover", class { update(dt) { say(`component ${dt}`); } });
                on("start", () => { spawn("a"); post(game, "slow"); });
                on("slow", () => { clock.scale = 0.5; say(clock.scale); });
                on("update", (dt) => { say(`${dt} ${game.time} ${Date.now() % 1000}`); if (game.frame === 2) game.quit(); });
                """))
                .containsExactly("1 0.5", "1 0.1 0.1 100", "1 component 0.1", "2 0.05 0.15 150", "2 component 0.05");
    }

    @Test
    void atScaleZeroUpdatesGoOnButTheRunEndsAsInAPause() {
        assertThat(runTimed("""
                clock.scale = -0;
                on("update", say);
                postAfter(0, game, "never");
                wait(game, 0.2, { realTime: true });
                """)).containsExactly("1 0", "2 0");
    }

    @Test
    void realTimeGoesOnThroughAPauseAndAnyScale() {
        assertThat(runTimed("""
                on("start", async () => {
                  game.paused = true;
                  await wait(game, 0.3, { realTime: true });
                  say(game.time);
                  Object.assign(game, { paused: false });
                  clock.scale = 10;
                  await nextSignal(game, 0, "never", { timeout: 0.2, realTime: true }).catch((e) => say(e.name));
                  await wait(game, 2, { realTime: false });
                  say(game.time);
                });
                """)).containsExactly("3 0", "5 Timeout", "7 4");
    }

    @Test
    void aWaitInRealTimeKeepsItsSecondsWhenTheFrameRateChanges() {
        assertThat(runTimed("""
                wait(game, 0.5, { realTime: true }).then(() => say("done"));
                game.configure({ frameRate: 20 });
                """)).containsExactly("10 done");
    }

    @Test
    void aRestartResetsTheScaleAndEndsTheBrowsersTimers() {
        assertThat(runTimed("""
                say(`${clock.scale} ${game.time}`);
                if (game.frame === 0) {
                  clock.scale = 0.5;
                  setInterval(() => game.restart(), 100);
                } else wait(game, 0.3).then(() => say(game.time));
                """)).containsExactly("0 1 0", "2 1 0.1", "5 0.4");
    }

    @Test
    void javaAndScriptsShareTheScale() {
        try (Game game = timed("on('update', (dt) => { log(clock.scale, dt); clock.scale = 0; });")
                .build()) {
            game.setTimeScale(2);
            game.step();
            assertThat(output).containsExactly("2 0.2");
            assertThat(game.timeScale()).isZero();
            assertThat(game.idle()).isTrue();
            var delay = game.bus().delay(this, 0.1, TimeBase.REAL);
            assertThat(game.idle()).isFalse();
            game.step();
            assertThat(delay).isCompleted();
            assertThat(game.time()).isEqualTo(0.2);
        }
    }

    @Test
    void mistakesAreNamed() {
        var warnings = new ArrayList<String>();
        play(timed("""
                attempt(() => (clock.scale = -1));
                attempt(() => (clock.scale = "2"));
                attempt(() => wait(game, 1, { realTime: 1 }));
                attempt(() => setTimeout("log(1)", 1));
                wait(game, 0, {});
                wait(game, 0, { realtime: true });
                clock.timeScale = 2;
                """).errorOutput(warnings::add));
        assertThat(output)
                .containsExactly(
                        "TypeError: clock.scale is -1; allowed: a finite number, 0 or more",
                        "TypeError: clock.scale is \"2\"; allowed: a finite number, 0 or more",
                        "TypeError: wait: realTime is 1; allowed: true or false",
                        "TypeError: setTimeout: the callback is \"log(1)\"; allowed: a function");
        assertThat(warnings).hasSize(2);
        assertThat(warnings.get(0)).startsWith("main.js:6: warning: wait ignores the argument { realtime: true }");
        assertThat(warnings.get(1)).endsWith("did you mean \"scale\"?");
    }

    @Test
    void remainingIsZeroFromTheSendOnAndAScriptMayReplaceIt() {
        assertThat(runTimed("""
                const timer = postAfter(0.3, game, "bang");
                wait(game, 0.1).then(() => say(timer.remaining));
                on("bang", () => { say(timer.remaining); timer.remaining = "mine"; say(timer.remaining); });
                """)).containsExactly("1 0.2", "3 0", "3 mine");
    }

    @Test
    void cancelEndsAWaitUntilItHasSettled() {
        assertThat(runTimed("""
                const watch = (name, promise) => (promise.then(() => say(name), (e) => say(`${name} ${e}`)), promise);
                const long = watch("long", wait(game, 5, { realTime: true }));
                const heard = watch("heard", nextSignal(game, 0, "go")), unheard = nextSignal(game, 0, "other");
                const done = watch("done", wait(game, 0.1));
                on("go", () => { for (const each of [long, heard, unheard, done]) each.cancel(); });
                on("go", () => say(multicast(game, "other")));
                postAfter(0.2, game, "go");
                on("update", () => game.frame === 3 && game.quit());
                """))
                .containsExactly(
                        "1 done",
                        "2 0",
                        "2 heard Cancelled: the wait was cancelled",
                        "2 long Cancelled: the wait was cancelled");
    }

    @Test
    void callbacksRunAmongTheTimersInTheOrderMade() {
        assertThat(runTimed("""
                on("timer", say);
                postAfter(0.1, game, "timer", "first");
                setTimeout((...words) => { queueMicrotask(() => say("microtask")); say(words.join()); }, 100, "a", "b");
                for (const delay of [undefined, -5, NaN, Infinity, "100"]) setTimeout(say, delay, delay);
                postAfter(0.1, game, "timer", "last");
                setTimeout(() => clearTimeout(String(dropped)));
                const dropped = setTimeout(say, 0, "never");
                for (const id of [undefined, null, 0.5, 1e30, 999, {}]) clearTimeout(id);
                """))
                .containsExactly(
                        "1 first",
                        "1 a,b",
                        "1 undefined",
                        "1 -5",
                        "1 NaN",
                        "1 Infinity",
                        "1 100",
                        "1 last",
                        "1 microtask");
    }

    @Test
    void anIntervalFollowsGameTimeAndOutlivesItsFailures() {
        assertThat(play(timed("""
                const id = setInterval(() => {
                  say(performance.now());
                  clock.scale = 0.5;
                  if (game.time > 0.5) clearInterval(id);
                  throw new Error("oops");
                }, 200);
                queueMicrotask(() => { throw new Error("soon"); });
                setTimeout(async () => { throw new Error("later"); }, 300);
                """))).isOne();
        assertThat(output).containsExactly("2 200", "6 400", "10 600");
        assertThat(failures)
                .map(failure -> failure.location().orElseThrow() + " " + failure.message())
                .containsExactly(
                        "main.js:7 Error: soon",
                        "main.js:5 Error: oops",
                        "main.js:8 Error: later",
                        "main.js:5 failed 2 more times");
    }

    @Test
    void callbacksCountTowardsTheLimitAndEndWithAClear() {
        play(timed("""
                let ticks = 0;
                setInterval(() => { say("tick"); if (++ticks === 2) multicastClear(); });
                attempt(() => setTimeout(log));
                """).limit(Limit.TIMERS, 1));
        assertThat(output.get(0)).startsWith("RangeError: too many pending posts and timers");
        assertThat(output).hasSize(3).endsWith("1 tick", "2 tick");
        assertThat(failures).isEmpty();
    }

    @Test
    void aCallbackThatNeverReturnsIsStopped() {
        assertThat(play(inAHurry(timed("\nsetInterval(() => { for (;;); });")))).isOne();
        assertThat(failures).singleElement().asString().startsWith("main.js:2: scripts were stopped");
    }
}

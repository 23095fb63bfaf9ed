package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Earshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Java calls a script's functions and methods. */
public class CallbacksTest extends Games {
    public interface Contacts {
        void begin(String what);

        int count();

        default String name() {
            return "unnamed";
        }
    }

    public static final class Api {
        final List<Runnable> listeners = new ArrayList<>();
        Supplier<Float> speed;
        Contacts contacts;
        ScriptObject object;

        public void add(Runnable listener) {
            listeners.add(listener);
        }

        public boolean remove(Runnable listener) {
            return listeners.remove(listener);
        }

        public Runnable first() {
            return listeners.get(0);
        }

        public void keep(Supplier<Float> speed, Contacts contacts, ScriptObject object) {
            this.speed = speed;
            this.contacts = contacts;
            this.object = object;
        }

        public List<String> sorted(Comparator<String> order) {
            return List.of("bb", "a", "ccc").stream().sorted(order.reversed()).toList();
        }

        public String which(Runnable task) {
            return "Runnable";
        }

        public String which(Object any) {
            return "Object";
        }
    }

    private final Api api = new Api();

    @Override
    Game build(Earshot.Builder builder) {
        return builder.expose("api", api).build();
    }

    @Test
    void aFunctionPassesAsAnInterfaceAndComesBackAsItself() {
        assertThat(run("""
                const listener = () => {};
                host.api.add(listener);
                log(host.api.first() === listener, host.api.remove(listener), host.api.which(listener));
                log(host.api.sorted((a, b) => a.length - b.length).join());
                attempt(() => host.api.sorted(() => { throw new RangeError("mine"); }));
                attempt(() => host.api.add({}));
                """))
                .containsExactly(
                        "true true Object",
                        "ccc,bb,a",
                        "RangeError: mine",
                        "TypeError: argument 1 of host.api.add is {}; allowed: a Runnable");
    }

    @Test
    void javaCallsFunctionsAndMethodsUntilTheyAreStale() {
        try (Game game = build(game("""
                const rules = {
                  seen: 0,
                  begin(what) { this.seen++; Promise.resolve().then(() => log("after", what)); },
                  count() { return this.seen; },
                  fail() { throw new Error("broken"); },
                };
                host.api.keep(() => 2, rules, rules);
                """))) {
            game.start();
            Supplier<Float> speed = api.speed;
            ScriptObject rules = api.object;
            api.contacts.begin("a coin");
            assertThat(output).containsExactly("after a coin");
            assertThat(List.of(
                            speed.get(),
                            api.contacts.name(),
                            rules.call("count", int.class),
                            rules.as(Contacts.class).count()))
                    .containsExactly(2f, "unnamed", 1, 1);
            assertThatThrownBy(() -> rules.call("fail", void.class)).hasMessage("main.js:5: Error: broken");
            assertThatThrownBy(() -> rules.call("cuont", int.class)).hasMessageEndingWith("has no method \"cuont\"");
            assertThatThrownBy(() -> rules.call("count", String.class)).hasMessageEndingWith("is 1; allowed: a string");
            assertThatThrownBy(CompletableFuture.supplyAsync(speed)::join).hasMessageContaining("belongs to");
            game.restart();
            game.step();
            assertThatThrownBy(speed::get).hasMessageContaining("after its scripts were reloaded, restarted or ended");
            assertThatThrownBy(() -> rules.call("count", int.class))
                    .hasMessageContaining("after its scripts were reloaded");
            assertThat(api.speed.get()).isEqualTo(2f);
        }
    }

    @Test
    void aCallbackHasTheTimeLimit() {
        try (Game game = build(inAHurry(game("host.api.add(() => { for (;;); });")))) {
            game.start();
            assertThatThrownBy(api.listeners.get(api.listeners.size() - 1)::run).hasMessageContaining("were stopped");
            assertThat(game.ended()).isTrue();
        }
    }
}

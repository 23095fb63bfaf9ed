package dev.earshot.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.earshot.entity.ComponentType;
import dev.earshot.entity.Entity;
import dev.earshot.entity.Saveable;
import dev.earshot.game.spi.ManagedGame;
import dev.earshot.message.Type;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavingTest extends Games {
    private static final String TEMPLATES = """
            <template name='box'><component type='Box'/></template>
            <template name='rock'><component type='Health' maxhealth='5'/><component type='Position'/></template>""";

    /** A box's constructor runs the script's {@code make}. {@code again} replaces all entities with their snapshot. */
    private static final String HELPERS = """
            import { clock, defineSaved, restore, snapshot } from "earshot";
            let make = () => {};
            class Box { constructor(entity, params) { make(this, entity, params); } }
            defineComponent("Box", Box, { params: { thing: "object", n: "f32" }, defaults: { thing: null, n: 0 } });
            const box = (fields) => Object.assign(spawn("box").get("Box"), fields);
            const json = (chosen) => JSON.parse(JSON.stringify(snapshot(chosen)));
            function again() { const saved = json(); entities().forEach((e) => destroy(e)); return restore(saved); }
            """;

    private List<String> started(String script) {
        return run(TEMPLATES, HELPERS + "on('start', async () => {" + script + "});");
    }

    @Test
    void valuesComeBackAtEveryDepth() {
        assertThat(started("""
                const shared = { list: [1, , 3] }, bytes = new ArrayBuffer(8), rock = spawn("rock");
                shared.self = shared;
                let chain = null;
                for (let i = 0; i < 20000; i++) chain = { chain };
                const old = box({ shared, chain, map: new Map([[shared, new Set([rock, rock.get("Health")])]]),
                  numbers: [NaN, -0, 0, Infinity, -Infinity, -(2n ** 70n), undefined, null, "\\ud800", ["entity", 0]],
                  floats: new Float32Array(bytes, 4).fill(1.5), view: new DataView(bytes), when: new Date(5), pattern: /a/gi,
                  odd: JSON.parse('{"__proto__":{"a":1},"toJSON":2}'), bare: Object.create(null), game });
                const [stone, b] = again().map((e) => e.get("Box") ?? e);
                log(b !== old, b.shared.self === b.shared, b.shared.list, b.numbers.map((n) => Object.is(n, -0) ? "-0" : `${n}`).join() === "NaN,-0,0,Infinity,-Infinity,-1180591620717411303424,undefined,null,\\ud800,entity,0");
                const [first, second] = b.map.get(b.shared);
                log(first === stone, second === stone.get("Health"), b.floats[0], b.floats.buffer === b.view.buffer);
                log(+b.when, b.pattern, Object.keys(b.odd), b.odd.a, Object.getPrototypeOf(b.bare), b.game === game);
                let length = 0;
                for (let link = b.chain; link; link = link.chain) length++;
                log(length, typeof b.numbers[5]);"""))
                .containsExactly(
                        "true true [ 1, <empty>, 3 ] true",
                        "true true 1.5 true",
                        "5 /a/gi [ \"__proto__\", \"toJSON\" ] undefined null true",
                        "20000 bigint");
    }

    @Test
    void healthComesBackWithoutASignalAndDoesNotDieTwice() {
        assertThat(started("""
                const health = spawn("rock", { Position: { x: 3 } }).get("Health");
                health.damage(5); health.max = 8; health.heal(2);
                on("died", () => log("died")); on("healthChanged", (now, max) => log("changed", now, max));
                const [rock] = again();
                log(rock.id, rock.get("Health"), rock.get("Position").x);
                rock.get("Health").damage(9);""")).containsExactly("2 Health 2/8 3", "changed 0 8");
    }

    @Test
    void savedTimersReplaceThoseOfConstructorsAndKeepTheirHandles() {
        assertThat(started("""
                make = (self, entity) => {
                  for (const signal of ["early", "late", "next"]) receive(self, 0, signal, (...args) => log(game.frame, signal, ...args));
                  self.early = postAfter(2 / 60, self, "early");
                  self.late = postAfter(10 / 60, entity, "late", entity);
                  self.heard = receive(self, game, "other", () => {});
                };
                const old = box();
                old.spent = postAfter(0, old, "unheard");
                await wait(game, 4 / 60);
                old.doomed = postAfter(1, old, "early");
                const pending = post(old, "next", 7), saved = json();
                pending.cancel();
                destroy(entities()[0]);
                const b = restore(saved)[0].get("Box");
                log(b.early.active, b.spent.active, b.late.remaining, b.heard.active);
                b.doomed.cancel();""")).containsExactly("2 early", "false false 0.1 true", "5 next 7", "10 late box#2");
    }

    @Test
    void whatConstructorsSpawnIsNotDoubledAndSpawnedWaitsForAll() {
        assertThat(started("""
                make = (self, entity) => {
                  const rocks = (self.rocks = [0, 1].map(() => spawn("rock", {}, { owner: entity })));
                  rocks.forEach((rock, i) => { receive(self, rock, "died", () => log("rock", i, "died")); post(rock, "hello"); });
                };
                const old = box();
                await wait(game, 0);
                destroy(old.rocks[0]);
                old.rocks[1].get("Position").x = 9;
                on("hello", () => log("hello"));
                const saved = json(entities("Box"));
                destroy(entities()[0]);
                on("spawned", () => log("spawned", currentSender().template, entities("Position")[0].get("Position").x));
                on("destroyed", () => log("destroyed", currentSender().template));
                const [made, rock] = restore(saved);
                log(entities().length, made.get("Box").rocks.map((each) => each.alive), made.get("Box").rocks[1] === rock);
                rock.get("Health").damage(5);
                destroy(made);"""))
                .containsExactly(
                        "spawned rock 9",
                        "spawned box 9",
                        "2 [ false, true ] true",
                        "rock 1 died",
                        "destroyed box",
                        "destroyed rock");
    }

    @Test
    void functionsPromisesAndNewFieldsStayAsTheConstructorMadeThem() {
        assertThat(started("""
                let round = 1;
                const EASY = { speed: 1 };
                make = (self) => {
                  const mine = round;
                  Object.assign(self, { act: () => mine, deep: { acts: [() => mine], n: 0 }, soon: Promise.resolve(mine), mode: EASY });
                  if (round > 1) self.added = "new";
                };
                box({ later: () => {}, mode: { speed: 2 } }).deep.n = 5;
                round++;
                const b = again()[0].get("Box");
                log(b.act(), b.deep.acts[0](), b.deep.n, await b.soon, b.added, "later" in b, b.mode.speed, EASY.speed);""")).containsExactly("2 2 5 2 new false 2 1");
    }

    @Test
    void helpersKeepTheirClassAndTheirConstructorsSubscriptions() {
        assertThat(started("""
                class Score { total = 0; add(n) { multicast(this, "scored", (this.total += n)); } }
                class Secret { #n = 0; saveState() { return this.#n; } loadState(n) { this.#n = n; } }
                const level = {};
                make = (self) => {
                  receive(self, (self.score = new Score()), "scored", (total) => log("total", total));
                  receive(self, (self.bell = {}), "rung", () => log("rung"));
                };
                defineSaved("Score", Score); defineSaved("Secret", Secret); defineSaved("level", level);
                const old = spawn("box", { Box: { thing: level } }, { owner: level }).get("Box");
                Object.assign(old, { level, spare: [new Score()], secret: new Secret() }).score.add(3);
                old.secret.loadState(4);
                postAfter(0, old.bell, "rung");
                const saved = json();
                disconnect(old.bell);
                disconnect(level);
                const b = restore(saved)[0].get("Box");
                b.score.add(1);
                log(b.spare[0] instanceof Score, b.level === level, b.secret.saveState());
                await wait(game, 0);
                disconnect(level);
                log(entities().length);""")).containsExactly("total 3", "total 4", "true true 4", "rung", "0");
    }

    @Test
    void aHelperThatADestroyedEntityAlsoHoldsIsStillTheConstructors() {
        assertThat(started("""
                class Score {}
                defineSaved("Score", Score);
                make = (self) => receive(self, (self.score = new Score()), "scored", () => log("heard"));
                const ship = spawn("box", {}, { owner: game }).get("Box"), shot = spawn("rock");
                shot.get("Position").score = ship.score;
                destroy((ship.shot = shot));
                const b = again()[0].get("Box");
                multicast(b.shot.get("Position").score, "scored");""")).containsExactly("heard");
    }

    @Test
    void aDefaultThatConstructorsShareIsNotWrittenTo() {
        assertThat(started("""
                class Weapon { constructor(name) { this.name = name; } }
                const sword = new Weapon("sword");
                defineSaved("Weapon", Weapon);
                make = (self) => (self.weapon = sword);
                box({ weapon: new Weapon("axe") });
                box();
                log(...again().map((e) => e.get("Box").weapon.name), sword.name);""")).containsExactly("axe sword sword");
    }

    @Test
    void gettersStayLiveAndKeptIsNotCopied() {
        assertThat(started("""
                make = (self) => (self.stats = { base: 1, get doubled() { return this.base * 2; } });
                box({ kept: game.kept }).stats.base = 2;
                const { stats, kept } = again()[0].get("Box");
                stats.base++;
                log(stats.doubled, kept === game.kept);""")).containsExactly("6 true");
    }

    @Test
    void aComponentThatTheGameHasGainedKeepsItsTimersAndSpawns() {
        assertThat(started("""
                make = (self) => {
                  receive(self, self, "tick", () => log("tick"));
                  postAfter(0, self, "tick");
                  self.rock = spawn("rock");
                };
                const saved = { ...json(), entities: [{ template: "box", components: {} }] };
                log(restore(saved)[0].get("Box").rock.alive);""")).containsExactly("true", "tick");
    }

    @Test
    void whatCannotBeSavedIsNamedWithItsCure() {
        String name = "give it a name with defineSaved(name, object)";
        assertThat(started("""
                const rock = spawn("rock"), pilot = {};
                receive(rock, pilot, "steer", () => {});
                const refuse = (entity) => attempt(() => snapshot([entity]));
                for (const bad of [new (class Score {})(), new WeakMap(), Symbol("s"), rock, rock.get("Position")]) {
                  const entity = spawn("box");
                  entity.get("Box").bag = { items: [bad] };
                  refuse(entity);
                }
                refuse(spawn("box", {}, { owner: {} }));
                refuse(spawn("box", { Box: { thing: pilot } }));
                const timed = spawn("box");
                postAfter(1, timed, "call", () => {});
                refuse(timed);
                refuse(3);"""))
                .containsExactly(
                        "TypeError: snapshot: box#2.Box.bag.items[0] is Score {}, whose class snapshots do not know; to save"
                                + " such objects with their fields, call defineSaved(\"Score\", Score); if this one is a shared"
                                + " constant or outlives the entities, " + name,
                        "TypeError: snapshot: box#3.Box.bag.items[0] is WeakMap {}, which cannot be saved; give the component"
                                + " saveState() and loadState(state), or " + name,
                        "TypeError: snapshot: box#4.Box.bag.items[0] is Symbol(s), which cannot be saved; use a string",
                        "TypeError: snapshot: box#5.Box.bag.items[0] is rock#1, which is not in the snapshot; add it, or "
                                + name,
                        "TypeError: snapshot: box#6.Box.bag.items[0] is Position { x: 0, y: 0, angle: 0 }, a component of an"
                                + " entity that is not in the snapshot; add that entity",
                        "TypeError: snapshot: the owner of box#7 is {}, which is not in the snapshot; " + name,
                        "TypeError: snapshot: the overrides of box#8: Box.thing is {}, a sender, receiver or owner outside"
                                + " the snapshot; " + name,
                        "TypeError: snapshot: the pending \"call\" of box#9: args[0] is [Function: (anonymous)], which no"
                                + " constructor makes again; leave it out, or " + name,
                        "TypeError: snapshot: entities[0] is 3; allowed: a living entity");
    }

    @Test
    void playersAreFoundByName() {
        assertThat(started("""
                const [ann, bob] = ["Ann", "Bob"].map((name) => game.addPlayer(name));
                await wait(game, 0);
                bob.kick();
                await wait(game, 0);
                const old = spawn("box", {}, { owner: ann });
                old.visibleTo = [ann];
                old.get("Box").rival = bob;
                const saved = json();
                ann.kick();
                await wait(game, 0);
                attempt(() => restore(saved));
                const back = game.addPlayer("Ann");
                await wait(game, 0);
                const [made] = restore(saved), { rival } = made.get("Box");
                log(made.visibleTo[0] === back, rival.name, rival.connected, game.players.length);
                back.kick();
                await wait(game, 0);
                log(made.alive);"""))
                .containsExactly(
                        "TypeError: restore: the snapshot refers to players who are not here: \"Ann\"; restore it once they"
                                + " have joined, or keep players out of what is saved",
                        "true Bob false 1",
                        "false");
    }

    @Test
    void aFailureLeavesNothingBehind() {
        assertThat(started("""
                make = (self, entity) => receive(self, game, "ping", () => log("ping"));
                postAfter(0, spawn("rock"), "tick");
                box({ saveState: () => 1, loadState() {} });
                const saved = json();
                entities().forEach((e) => destroy(e));
                for (const signal of ["spawned", "destroyed", "tick"]) on(signal, () => log(signal));
                attempt(() => restore(saved));
                make = () => { throw new RangeError("no room"); };
                attempt(() => restore(saved));
                multicast(game, "ping");
                attempt(() => restore({ ...saved, version: 2 }));
                attempt(() => restore(undefined));
                saved.entities[0].template = "pebble";
                Object.assign(saved.entities[1].components, { Lid: {}, Health: {} });
                attempt(() => restore(saved));
                log(entities().length);"""))
                .containsExactly(
                        "TypeError: restore: Box was saved by saveState(), but has no loadState(state)",
                        "RangeError: no room",
                        "TypeError: restore: the snapshot has version 2, of a newer Earshot; allowed: 1",
                        "TypeError: restore: the argument is undefined; allowed: what snapshot() gave",
                        "TypeError: restore: the snapshot needs what this game does not have: the template \"pebble\"; the"
                                + " component \"Lid\"; the component \"Health\" in the template \"box\"",
                        "0");
    }

    record Stock(long coins, List<Entity> guards) {}

    static final class Chest implements Saveable<Stock> {
        Stock stock = new Stock(0, List.of());

        @Override
        public Class<Stock> stateType() {
            return Stock.class;
        }

        @Override
        public Stock saveState() {
            return stock;
        }

        @Override
        public void loadState(Stock state) {
            stock = state;
        }
    }

    private Game withChests() {
        Game game = game(TEMPLATES + "<template name='chest'><component type='Chest'/></template>", HELPERS)
                .build();
        game.entities()
                .library()
                .register(ComponentType.of("Chest", Type.composite().build()));
        game.entities().translators().register("Chest", (entity, params) -> new Chest());
        return game;
    }

    @Test
    void aHostSavesJavaComponents() {
        String saved;
        try (Game game = withChests()) {
            game.start();
            Entity chest = game.entities().spawn("chest");
            chest.get("Chest", Chest.class).stock =
                    new Stock(1L << 60, List.of(game.entities().spawn("rock")));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> game.snapshot(List.of(chest)))
                    .withMessageStartingWith("snapshot: chest#1.Chest.saveState().guards[0] is rock#2");
            saved = game.snapshot();
        }
        try (Game game = withChests()) {
            List<Entity> restored = game.restore(saved);
            assertThat(restored.get(0).get("Chest", Chest.class).stock)
                    .isEqualTo(new Stock(1L << 60, List.of(restored.get(1))));
        }
    }

    @Test
    void scriptsHearOfTheCloseInTimeToKeep() {
        String script =
                "game.configure({ strict: true }); on('earshot:closing', async () => { await 0; game.kept.last = 1; });";
        try (ManagedGame game = game(script).buildManaged()) {
            game.start();
            game.quit(0);
            game.announceClosing();
            assertThat(game.kept()).isEqualTo("{\"last\":1}");
        }
    }

    @Test
    void theCloseIsNotSentUnlessItIsReceivedByName() {
        try (ManagedGame game = game("observe({}, (signal) => log(signal));").buildManaged()) {
            game.start();
            game.announceClosing();
            assertThat(output).containsExactly("start");
        }
    }
}

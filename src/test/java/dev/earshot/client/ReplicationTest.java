package dev.earshot.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.game.spi.NetworkEvent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicationTest extends Tables {
    private static final String DOT = "<template name='dot'><component type='Dot'/></template>";
    private static final String DEFINE_DOT = """
            defineComponent("Dot", class { x = 0; text = ""; secret = "never sent"; },
              { replicate: { x: range(0, 100, 0.5), text: "string" } });
            declareSignal("boom", { args: {}, to: "clients" });
            let dot;
            """;

    @Test
    void onlyFieldsThatDifferOnTheWireAreSent() throws IOException {
        try (var table = table(DOT, DEFINE_DOT + """
                at(1, () => { dot = spawn("dot").get("Dot"); });
                at(2, () => { dot.x = 0.1; dot.secret = "other"; });
                at(3, () => { dot.x = 0.4; });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(1);
            assertThat(ann.news()).containsExactly("+dot#1", "dot#1 Dot.x=0.0", "dot#1 Dot.text=");
            ann.received.reset();
            table.step(1);
            assertThat(ann.received.size()).isZero();
            table.step(1);
            assertThat(ann.news()).containsExactly("dot#1 Dot.x=0.5");
            assertThat(ann.mirror.frame()).isEqualTo(3);
        }
    }

    /** Changes are tracked in masks of 27 fields. */
    @ParameterizedTest
    @ValueSource(ints = {1, 26, 27, 28, 54, 55, 70})
    void eachFieldOfAWideComponentIsSentAloneAndToANewcomer(int width) throws IOException {
        try (var table = table("<template name='w'><component type='Wide'/></template>", """
                const names = Array.from({ length: %d }, (_, i) => `f${i}`);
                const each = (value) => Object.fromEntries(names.map((name) => [name, value]));
                defineComponent("Wide", class { constructor() { Object.assign(this, each(0)); } }, { replicate: each("u8") });
                let wide;
                at(1, () => { wide = spawn("w").get("Wide"); });
                names.forEach((name, i) => at(i + 2, () => { wide[name] = i + 1; }));
                """.formatted(width))) {
            var ann = table.connect(1, "Ann");
            table.step(1);
            assertThat(ann.news()).hasSize(1 + width);
            var expected = new ArrayList<>(List.of("+w#1"));
            for (int i = 0; i < width; i++) {
                table.step(1);
                expected.add("w#1 Wide.f" + i + "=" + (i + 1));
                assertThat(ann.news()).containsExactly(expected.get(i + 1));
            }
            var bob = table.connect(2, "Bob");
            table.step(1);
            assertThat(bob.news()).isEqualTo(expected);
        }
    }

    @Test
    void aFloatFitsUntilItWouldRoundToInfinity() throws IOException {
        try (var table = table("<template name='a'><component type='Far'/></template>", """
                defineComponent("Far", class { x = 0; }, { replicate: { x: "f32" } });
                const overflow = 2 ** 128 - 2 ** 103;
                let far;
                at(1, () => { far = spawn("a").get("Far"); });
                [overflow - 2 ** 75, -Infinity, NaN, NaN, -overflow].forEach((x, i) => at(i + 2, () => { far.x = x; }));
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(6);
            assertThat(ann.news())
                    .containsExactly(
                            "+a#1",
                            "a#1 Far.x=0.0",
                            "a#1 Far.x=" + Float.MAX_VALUE,
                            "a#1 Far.x=-Infinity",
                            "a#1 Far.x=NaN");
            assertThat(table.failures.remove(0)).contains("Far of a#1 cannot be replicated: x is -3.4");
        }
    }

    @Test
    void mapsAndUnionsAreSentWhenTheyDifferOnTheWire() throws IOException {
        try (var table = table("<template name='chest'><component type='Chest'/></template>", """
                import { growingOneOf, mapOf, union } from "earshot";
                const loot = mapOf(growingOneOf("ore", "gem"), range(0, 9));
                const shape = union({ circle: { size: "u8" }, box: { size: "u8" } });
                defineComponent("Chest", class { loot = new Map([["ore", 1]]); shape = { kind: "circle", size: 2 }; },
                  { replicate: { loot, shape } });
                declareSignal("swap", { args: { loot, shape }, from: "clients" });
                let chest;
                on("swap", (loot, shape) => Object.assign(chest, { loot, shape }));
                at(1, () => { chest = spawn("chest").get("Chest"); });
                at(2, () => { chest.loot.set("ore", 1.2); chest.shape = { size: 2, kind: "circle", other: 1 }; });
                at(3, () => { chest.loot.set("gem", 2); chest.shape.kind = "box"; });
                at(4, () => { chest.loot.delete("ore"); chest.loot.set("ore", 1); chest.shape.size++; });
                at(5, () => { chest.loot.set("gem", 3); });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(2);
            assertThat(ann.news())
                    .containsExactly(
                            "+chest#1", "chest#1 Chest.loot={ore=1.0}", "chest#1 Chest.shape={kind=circle, size=2}");
            table.step(3);
            assertThat(ann.news())
                    .containsExactly(
                            "chest#1 Chest.loot={ore=1.0, gem=2.0}",
                            "chest#1 Chest.shape={kind=box, size=2}",
                            "chest#1 Chest.loot={gem=2.0, ore=1.0}",
                            "chest#1 Chest.shape={kind=box, size=3}",
                            "chest#1 Chest.loot={gem=3.0, ore=1.0}");
            ann.send("swap", Map.of(), Map.of("kind", "circle", "size", 9));
            table.step(1);
            assertThat(ann.news())
                    .containsExactly("chest#1 Chest.loot={}", "chest#1 Chest.shape={kind=circle, size=9}");
        }
    }

    @Test
    void oneThatLivesLessThanAFrameIsSpawnedThenHeardThenRemoved() throws IOException {
        try (var table = table(DOT, DEFINE_DOT + """
                at(2, () => { dot = spawn("dot"); multicast(dot, "boom"); dot.get("Dot").x = 7; destroy(dot); });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(3);
            assertThat(ann.news())
                    .containsExactly("+dot#1", "dot#1 Dot.x=7.0", "dot#1 Dot.text=", "dot#1 sends boom {}", "-dot#1");
        }
    }

    @Test
    void whatAPlayerMayNotSeeIsNotInTheirBytes() throws IOException {
        try (var table = table(DOT, DEFINE_DOT + """
                at(1, () => {
                  dot = spawn("dot");
                  dot.visibleTo = [game.players[0]];
                  dot.get("Dot").text = "é for Ann";
                  multicast(dot, "boom");
                });
                at(2, () => { dot.visibleTo[0] = game.players[1]; dot.get("Dot").text = "é for Bob"; });
                """)) {
            var ann = table.connect(1, "Ann");
            var bob = table.connect(2, "Bob");
            table.step(1);
            assertThat(ann.heard()).containsExactly("dot#1 sends boom {}");
            assertThat(bob.news()).containsExactly("game sends boom {}");
            table.step(1);
            assertThat(ann.news()).containsExactly("-dot#1");
            assertThat(ann.received.toString(ISO_8859_1)).contains("for Ann").doesNotContain("for Bob", "secret");
            assertThat(bob.received.toString(ISO_8859_1)).contains("for Bob").doesNotContain("for Ann", "secret");
        }
    }

    @Test
    void clientComponentsReachOnlyClientsAndAFailedSpawnReachesNobody() throws IOException {
        try (var table = table("""
                <template name='lamp'><component type='Glow' hue='3'/></template>
                <template name='dud'><component type='Position'/><component type='Dud'/></template>
                <template name='unseen'><component type='Plain'/></template>
                """, """
                defineClientComponent("Glow", { params: { hue: "u8", reach: "u8" }, defaults: { reach: 1 } });
                defineComponent("Dud", class { constructor() { spawn("lamp"); throw new Error("no"); } });
                defineComponent("Plain", class {});
                at(2, () => { log(spawn("lamp", { Glow: { reach: 9 } }).get("Glow")); spawn("unseen"); attempt(() => spawn("dud")); });
                """)) {
            var ann = table.connect(1, "Ann");
            assertThat(table.step(2)).containsExactly("undefined", "Error: no");
            assertThat(ann.news()).containsExactly("+lamp#1", "lamp#1 Glow.hue=3", "lamp#1 Glow.reach=9");
        }
    }

    @Test
    void aFieldThatDoesNotFitIsReportedAndKeepsItsLastValueWhileTheRestGoOn() throws IOException {
        try (var table = table(DOT, DEFINE_DOT + """
                at(1, () => { dot = spawn("dot").get("Dot"); dot.x = 101; });
                at(2, () => { dot.text = "on"; });
                at(3, () => { dot.x = 1; });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(3);
            assertThat(ann.news()).containsExactly("+dot#1", "dot#1 Dot.text=", "dot#1 Dot.text=on", "dot#1 Dot.x=1.0");
            assertThat(table.failures.remove(0))
                    .startsWith("main.js:1: TypeError: Dot of dot#1 cannot be replicated: x is 101; allowed: ");
        }
    }

    @Test
    void aPositionThatIsNotANumberIsReportedWithTheLinesThatMayHaveSetIt() throws IOException {
        try (var table = table("<template name='a'><component type='Position' x='5'/></template>", """
                at(1, () => { globalThis.place = spawn("a").get("Position"); });
                at(2, () => { place.x += place.speed; });
                at(3, () => { if (place.x === 0 || place.x <= 0) place.y = 1; });
                at(9, () => { place.x++; });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(1);
            assertThat(ann.news()).contains("a#1 Position.x=5.0");
            table.step(2);
            assertThat(ann.news()).isEmpty();
            assertThat(table.failures.remove(0).lines())
                    .containsExactly(
                            "templates/t.xml:1:12: TypeError: Position of a#1 cannot be replicated: x is NaN; allowed: a finite number",
                            "    .x is assigned at main.js:2, main.js:4");
        }
    }

    @Test
    void aWitnessAloneRunsNoGetterAndReportsNothing() throws IOException {
        try (var table = table("""
                <template name='a'><component type='Sly'/><component type='Health' maxhealth='5'/><component type='Position'/></template>
                """, """
                defineComponent("Sly", class { get n() { log("read"); return 1; } }, { replicate: { n: "u8" } });
                at(1, () => { const a = spawn("a"); a.visibleTo = []; a.get("Position").x = "far"; });
                """)) {
            var witness = table.new Seat(0);
            table.game.monitor().setSpectator(witness.mirror::apply);
            assertThat(table.step(2)).isEmpty();
            assertThat(witness.news()).contains("a#1 Health.current=5.0", "a#1 Position.y=0.0");
        }
    }

    @Test
    void aStateLargerThanAnyMessageArrivesWhole() throws IOException {
        try (var table = table(DOT, DEFINE_DOT + """
                on("start", () => { for (let i = 0; i < 300; i++) spawn("dot").get("Dot").text = String(i).padEnd(10_000); });
                """)) {
            var ann = table.connect(1, "Ann");
            table.step(1);
            assertThat(ann.mirror.entities())
                    .hasSize(300)
                    .last()
                    .satisfies(last -> assertThat((String) last.get("Dot").get("text"))
                            .startsWith("299 ")
                            .hasSize(10_000));
        }
    }

    /** The script logs what each player should see, worked out afresh from its entities. */
    @Test
    void mirrorsFollowRandomSpawnsChangesHidingsDropsAndRestarts() throws IOException {
        try (var table = table("""
                <template name='t'><component type='Stuff'/></template>
                <template name='u'><component type='Position'/><component type='Stuff'/></template>
                """, """
                const pick = (n) => Math.floor(Math.random() * n);
                defineComponent("Stuff", class { n = 0; items = []; __proto__ = "a"; },
                  { replicate: { n: "i32", items: list({ k: "u8", tag: optional("bool") }), ["__proto__"]: oneOf("a", "b"), big: optional("u64") } });
                on("update", () => {
                  if (pick(100) === 0) game.restart();
                  for (let i = pick(3); i > 0; i--) spawn(pick(2) ? "t" : "u");
                  for (const e of entities()) {
                    const s = e.get("Stuff");
                    [() => destroy(e), () => { s.n = pick(9) - 4; }, () => s.items.push({ k: pick(3) }), () => s.items.shift(),
                      () => { if (s.items[0]) s.items[0].tag = [true, false, null][pick(3)]; },
                      () => { s.big = pick(2) ? BigInt(pick(5)) : undefined; }, () => { s.__proto__ = "ab"[pick(2)]; },
                      () => { e.visibleTo = null; }, () => { e.visibleTo = game.players.filter(() => pick(2)); },
                    ][pick(14)]?.();
                  }
                  const item = ({ k, tag }) => `{k=${k}${typeof tag === "boolean" ? `, tag=${tag}` : ""}}`;
                  const show = (s) => `${s.n} [${s.items.map(item).join(", ")}] ${s.__proto__} ${s.big ?? null}`;
                  for (const p of game.players.filter((p) => p.connected)) {
                    const seen = entities().filter((e) => e.visibleTo?.includes(p) ?? true);
                    log(`${p.name}:${seen.map((e) => `${e.template}#${e.id} ${show(e.get("Stuff"))}`).join(";")}`);
                  }
                });
                """)) {
            var random = new Random(5);
            Map<String, Table.Seat> seats = new HashMap<>();
            int compared = 0;
            for (int frame = 0; frame < 400; frame++) {
                int seat = random.nextInt(3);
                switch (random.nextInt(12)) {
                    case 0, 1 -> seats.put("" + seat, table.connect(seat, "" + seat));
                    case 2 -> table.arrivals.add(new NetworkEvent.Dropped(seat));
                    case 3 -> table.arrivals.add(new NetworkEvent.Left(seat));
                    default -> {}
                }
                for (String line : table.step(1)) {
                    assertThat(shown(seats.get(line.substring(0, 1)).mirror)).isEqualTo(line.substring(2));
                    compared++;
                }
            }
            assertThat(compared).isGreaterThan(400);
        }
    }

    private static String shown(Mirror mirror) {
        return mirror.entities().stream()
                .map(entity -> entity
                        + Stream.of("n", "items", "__proto__", "big")
                                .map(field -> " " + entity.get("Stuff").get(field))
                                .collect(Collectors.joining()))
                .collect(Collectors.joining(";"));
    }
}

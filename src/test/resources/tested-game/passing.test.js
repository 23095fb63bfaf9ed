import { game, multicastClear, nextSignal, postAfter, wait } from "earshot";
import { assert, collect, drop, join, leave, point, press, rejoin, sendAs } from "earshot/test";
import { step, tap, test, until, untilEnd } from "earshot/test";
import { events, firstRandom } from "./main.js";

const weather = collect("weather");

test("a test has the game's own modules, after start", () => {
  assert.equal([game.frame, events, weather], [0, [], [["rain"]]]);
  events.push("left behind");
  game.kept.left = "behind";
});

test("and nothing of the test before", () => assert.equal([events, game.kept], [[], {}]));

test("options set the seed and what is kept", { seed: 1, kept: { best: 7 } }, () => {
  assert.near(firstRandom, 0.5665615751722809, 0);
  assert.equal(game.kept, { best: 7 });
});

test("the seed is 0 otherwise", () => assert.near(firstRandom, 0.8833108082136426, 0));

test("stepped frames are real ones, and a test goes on after all of a frame", async () => {
  multicast(game, "countdown");
  await step(2);
  assert.equal(events, ["1 update", "2 rang", "2 update", "2 resumed"]);
  await step(0);
  assert.equal(await until(() => game.frame === 5 && "five"), "five");
  assert.equal(game.frame, 5);
});

test("frames also run for the game's own waits", async () => {
  await wait({}, 1);
  await step();
  postAfter(0.5, game, "bell", 7);
  assert.equal(await nextSignal({}, 0, "bell"), [7]);
  assert.equal(game.frame, 91);
});

test("input arrives in the next frames, from each player in turn", async () => {
  const [ann, bob] = await Promise.all([join("Ann"), join("Bob")]);
  tap(ann, "KeyA");
  tap(ann, "KeyB");
  press(bob, "Space");
  leave(ann);
  assert.equal(events, []);
  await step();
  assert.equal(events.splice(0), ["2 Ann KeyA true", "2 Bob Space true", "2 Ann KeyA false", "2 Ann KeyB true"]);
  assert.equal(game.players, [ann, bob]);
  await step();
  assert.equal([events, game.players], [["3 Ann KeyB false"], [bob]]);
});

test("a drop releases keys, and the same player returns", async () => {
  const ann = await join("Ann");
  press(ann, "KeyA");
  drop(ann);
  assert.throws(() => press(ann, "KeyB"), "has dropped");
  rejoin(ann);
  await step();
  assert.equal([events, ann.connected], [["2 Ann KeyA true", "2 Ann KeyA false"], false]);
  await step();
  assert.equal([game.players, ann.connected], [[ann], true]);
});

test("a client's signals go through the wire format", async () => {
  const ann = await join();
  const [powers, pointers] = [collect("throttle"), collect("pointer", { from: ann })];
  sendAs(ann, "throttle", 0.3);
  point(ann, 10, 20, true);
  await step();
  assert.equal([powers, pointers], [[[0.25]], [[10, 20, true]]]);
  assert.same(powers[0].sender, ann);
});

test("what a client could not do is refused", async () => {
  const ann = await join("Ann");
  assert.throws(() => sendAs(ann, "throttle", 2), /TypeError.*power/);
  assert.throws(() => sendAs(ann, "secret", "x"), 'from: "clients"');
  const meant = { w: "KeyW", left: "ArrowLeft", Left: "ArrowLeft", 1: "Digit1", " ": "Space", Shift: "ShiftLeft" };
  for (const [given, code] of Object.entries({ ...meant, Keya: "KeyA", Escpae: "Escape" })) {
    assert.throws(() => press(ann, given), `(did you mean "${code}"?); allowed: a KeyboardEvent.code`);
  }
  assert.throws(() => point(ann, NaN, 0), "finite");
  await join("Bob");
  await assert.rejects(join("Cy"), "full");
  ann.kick("cheating");
  await step();
  assert.throws(() => press(ann, "KeyA"), "cheating");
});

test("player.send is collected", async () => {
  const all = collect("secret");
  const ann = await join("Ann");
  const anns = collect("secret", { to: ann });
  await join("Bob");
  ann.send("secret", "again");
  assert.equal(all, [["for Ann"], ["for Bob"], ["again"]]);
  assert.equal([anns, anns[0].to, anns[0].sender], [[["again"]], ann, game]);
});

test("the game cannot tell what is collected", () => {
  receive({}, 0, "weather", () => {});
  multicastClear();
  assert.equal(multicast(game, "weather", "sun"), 0);
  assert.equal(weather, [["rain"], ["sun"]]);
});

test("a quit can be awaited", async () => {
  receive({}, game, "update", () => game.frame === 3 && game.quit(4));
  assert.equal([await untilEnd(), game.frame], [{ how: "quit", code: 4 }, 3]);
});

test("and so can a restart", async () => {
  receive({}, game, "update", () => game.restart());
  await step();
  assert.equal(await untilEnd(), { how: "restart" });
});

test("values are compared in depth", () => {
  class Point {
    x = 1;
    get twice() {
      return 2 * this.x;
    }
  }
  const loop = (/** @type {number} */ n) => {
    const ring = { n, next: {} };
    return (ring.next = ring);
  };
  const alike = [
    [NaN, NaN],
    [0, -0],
    [loop(1), loop(1)],
    [new Point(), { x: 1 }],
    [new Map([[1, [2]]]), new Map([[1, [2]]])],
    [new Set([1, 2]), new Set([2, 1])],
    [Uint8Array.of(1).buffer, Uint8Array.of(1).buffer],
  ];
  const unlike = [
    [1, "1"],
    [null, undefined],
    [[], {}],
    [[undefined], []],
    [{ a: undefined }, {}],
    [loop(1), loop(2)],
    [
      new Point(),
      new (class Other {
        x = 1;
      })(),
    ],
    [new Map([[1, 2]]), new Map([[1, 3]])],
    [new Map(), {}],
    [new Set([1]), new Set([1, 2])],
    [new Date(1), new Date(2)],
    [new Error("a"), new Error("b")],
    [Uint8Array.of(1), [1]],
    [Uint8Array.of(1).buffer, Uint8Array.of(2).buffer],
    [() => {}, () => {}],
    [game, {}],
  ];
  for (const [a, b] of alike) {
    assert.equal(a, b);
    assert.throws(() => assert.notEqual(a, b), "AssertionError");
  }
  for (const [a, b] of unlike) {
    assert.throws(() => assert.equal(a, b), "AssertionError");
    assert.throws(() => assert.equal(b, a), "AssertionError");
  }
  assert.has({ at: new Point(), other: 1 }, { at: { twice: 2 } });
  assert.throws(() => assert.has(new Point(), { twice: 3 }), "value.twice is 2; expected 3");
  assert.throws(() => assert.same({}, {}), "another that looks the same");
  assert.throws(() => assert.near(NaN, 1), "give or take");
  assert.throws(() => assert.above(1, 1), "more than 1");
  assert.throws(() => assert.below(1, 1), "less than 1");
  assert.throws(() => assert.equal(`${"a".repeat(200)}b`, "a".repeat(201)), "value.slice(180)");
});

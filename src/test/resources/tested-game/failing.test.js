// failing.txt holds what `earshot test` says of these.
import { game, nextSignal, postAfter } from "earshot";
import { assert, step, test, until } from "earshot/test";

test("a difference", async () => {
  await step();
  assert.equal({ hits: [1, 2, 3], name: "Ann" }, { hits: [1, 5], name: "Ann", level: 2 }, "the shot");
});

/** @param {number} n */
function requireEven(n) {
  assert(n % 2 === 0);
}

test("an assertion in a helper", () => {
  requireEven(3);
});

test("nothing thrown", () => assert.throws(() => 1));

test("the wrong thing thrown", () => assert.rejects(Promise.reject(new Error("this")), "that"));

test("a receiver throws", async () => {
  postAfter(0.1, game, "explode");
  await step(60);
});

test("a forgotten await", () => {
  step(3);
});

test("a promise that never settles", () => new Promise(() => {}));

test("a signal that never comes", { maxFrames: 20 }, async () => {
  multicast(game, "countdown");
  await nextSignal({}, 0, "never");
});

test("a condition that never holds", { maxFrames: 20 }, async () => {
  await until(() => false);
});

test("too many frames at once", () => step(10_001));

test("a quit on the way", async () => {
  receive({}, game, "update", () => game.quit(3));
  await step(5);
});

test("a restart on the way", async () => {
  game.restart();
  await step(5);
});

test("a restart during another wait", async () => {
  receive({}, game, "update", () => game.restart());
  await nextSignal({}, 0, "start");
});

test("skipped", { skip: true }, () => assert(false));

test("the last still runs", () => step());

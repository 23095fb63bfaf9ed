import { entities, multicast } from "earshot";
import { assert, collect, join, press, step, test, until, untilEnd } from "earshot/test";
import { RNG } from "rot-js";
import { TILE } from "./map.js";

test("the coins do not lie where the clock would put them in every room", () => {
  assert(RNG.getSeed() !== Date.now());
});

test("a wall stops the hero", async () => {
  const ann = await join("Ann");
  const position = entities("Hero")[0].get("Position");

  press(ann, "ArrowUp");
  await step(30);

  assert(position.y > TILE && position.y < 1.4 * TILE);
});

test("a guard who hears a hero too far away rests for two seconds", async () => {
  await join("Ann");
  const moods = collect("moodChanged");

  multicast({}, "coinTaken");
  await step(100);
  assert.equal(moods, [["hunting"], ["resting"]]);

  await until(() => moods.length === 3);
  assert.equal(moods[2], ["asleep"]);
});

test("a guard catches a hero who takes a coin nearby", async () => {
  const ann = await join("Ann");
  const position = entities("Hero")[0].get("Position");
  setInterval(() => multicast({}, "coinTaken"), 100);

  press(ann, "ArrowDown");
  await until(() => position.y > 5.4 * TILE);
  press(ann, "ArrowRight");

  assert.equal(await untilEnd(), { how: "restart" });
});

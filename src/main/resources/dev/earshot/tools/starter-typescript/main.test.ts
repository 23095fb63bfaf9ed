// `earshot test .` runs these. Each test gets a fresh game, which has heard "start".
import { entities } from "earshot";
import { assert, collect, join, leave, press, step, test, until } from "earshot/test";

test("a key moves its player's hero, and no other", async () => {
  const ann = await join("Ann");
  await join("Bob");
  const [anns, bobs] = entities("Hero").map((hero) => hero.get("Position"));

  press(ann, "ArrowDown");
  await step(30);

  assert.has(anns, { x: 300, y: 420 });
  assert.has(bobs, { x: 300, y: 300 });
});

test("the coin is worth 10 points", async () => {
  const ann = await join("Ann");
  const scores = collect("scoreUpdated");

  press(ann, "ArrowRight");
  await until(() => scores.length > 0);

  assert.equal(scores, [[10]]);
  assert.equal(entities("Hero")[0].get("Label").text, "Ann: 10");
});

test("a hero goes when its player does", async () => {
  leave(await join("Ann"));
  await step();

  assert.equal(entities("Hero"), []);
});

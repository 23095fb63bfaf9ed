import { destroy, entities, game, nextSignal, spawn } from "earshot";
import { assert, collect, join, leave, step, tap, test, until } from "earshot/test";
import { Hud } from "./hud.js";
import { clearSkies, seatOf, shipOf, takeOff } from "./test-flight.js";

const phases = collect("phaseChanged");
const phase = () => phases.at(-1)?.[0];

test("a game waits at the title until someone presses Enter", async () => {
  const ann = await join("Ann");
  await step(120);
  assert.equal([phases, entities("Ship")], [[["title"]], []]);

  tap(ann, "Enter");
  await step();

  assert.equal(phase(), "playing");
  assert.has(seatOf(ann), { lives: 3, points: 0 });
});

test("a latecomer is launched at once, and the last to leave brings the title back", async () => {
  const [ann] = await takeOff("Ann");
  const bob = await join("Bob");
  assert.has(shipOf(bob).get("Health"), { current: 3 });

  leave(ann);
  await step();
  assert.equal([phase(), entities("Ship")], ["playing", [shipOf(bob)]]);
  leave(bob);
  await step();
  assert.equal([phase(), entities("Ship")], ["title", []]);
});

test("a level counts the friendlies and baddies in play", async () => {
  const hud = new Hud();
  await takeOff("Ann");

  const [drone] = ["drone", "weaver", "lifeboat", "rapid-capsule"].map((template) => spawn(template));
  assert.equal(hud.text, "points 0, friendlies 1, baddies 2");
  destroy(drone);
  assert.equal(hud.text, "points 0, friendlies 1, baddies 1");
});

test("a level ends once, when the ships together have 20,000 points", async () => {
  const [ann, bob] = await takeOff("Ann", "Bob");
  const endings = collect("levelComplete");

  seatOf(ann).score.add(10_000);
  seatOf(bob).score.add(9_999);
  await step(2);
  assert.equal(endings, []);

  seatOf(ann).score.add(1);
  seatOf(ann).score.add(1);
  await step(2);
  assert.has(endings, [[{ number: 1 }]]);
});

test("the game is lost with the third ship, and a rematch has to wait", async () => {
  clearSkies();
  const [ann] = await takeOff("Ann");
  for (const lives of [2, 1, 0]) {
    await until(() => entities("Ship").length === 1);
    assert.equal(phase(), "playing");
    shipOf(ann).get("Health").damage(3);
    assert.has(seatOf(ann), { lives });
  }

  tap(ann, "Enter");
  await step(90);
  assert.equal(phase(), "lost");
  tap(ann, "Enter");
  await step();
  assert.equal(phase(), "playing");
});

test("each level ends with a stronger mothership, and the last wins the game", async () => {
  const [ann] = await takeOff("Ann");
  const hulls = [];

  while (phase() === "playing") {
    seatOf(ann).score.add(15_000);
    await nextSignal({}, 0, "mothershipSighted");
    const mothership = entities("Patrol")[0].get("Health");
    hulls.push(mothership.max);
    mothership.damage(Infinity, shipOf(ann).get("Ship"));
    const levels = collect("levelLoaded");
    await until(() => levels.length > 0 || phase() !== "playing");
  }

  assert.equal([hulls, phase()], [[40, 55, 70, 85, 110], "won"]);
});

const highScores = [500, 400, 300, 200, 100].map((points) => ({ name: "Old", points }));

test("the five best runs are kept, up to date with every point", { kept: { highScores } }, async () => {
  const [ann] = await takeOff("Ann");

  seatOf(ann).score.add(150);
  seatOf(ann).score.add(300);

  assert.equal(game.kept.highScores, [highScores[0], { name: "Ann", points: 450 }, ...highScores.slice(1, 4)]);
});

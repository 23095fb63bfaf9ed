// A scene that survives a save: its place is a field, and its pauses are timers, not awaits.
import { defineComponent, destroy, game, postAfter, restore, snapshot, spawn, wait } from "earshot";
/** @import { Entity } from "earshot" */

const say = (/** @type {string} */ line) => console.log(`${game.time} s: ${line}`);

const STEPS = [
  { act: () => say("A boat comes out of the fog."), seconds: 2 },
  { act: () => say("The ferryman holds out his hand."), seconds: 3 },
  { act: () => say("You cross together."), seconds: 1 },
];

class FerryScene {
  next = 0;

  /** @param {Entity} entity */
  constructor(entity) {
    this.entity = entity;
    receive(this, this, "advance");
    postAfter(1, this, "advance");
  }

  advance() {
    const step = STEPS[this.next++];
    if (!step) return destroy(this.entity);
    step.act();
    postAfter(step.seconds, this, "advance");
  }
}
defineComponent("FerryScene", FerryScene);

receive(game, game, "start", async () => {
  if (game.kept.save) return restore(game.kept.save);
  spawn("ferry");
  await wait(game, 4);
  say("(saved)");
  game.kept.save = snapshot();
  game.restart();
});
// expect: 1 s: A boat comes out of the fog.
// expect: 3 s: The ferryman holds out his hand.
// expect: 4 s: (saved)
// expect: 6 s: You cross together.

// A snapshot in `game.kept` outlasts a restart, with no code for saving in the component.
import { defineComponent, defineSaved, game, postAfter, restore, snapshot, spawn, wait } from "earshot";
/** @import { Entity } from "earshot" */

class Purse {
  coins = 0;
}
defineSaved("Purse", Purse);

class Hero {
  purse = new Purse();
  visited = new Set();

  /** @param {Entity} entity */
  constructor(entity) {
    this.health = entity.get("Health");
    receive(this, this, "hungry");
    postAfter(3, this, "hungry");
  }

  hungry() {
    console.log(`${game.time} s: ${this.health.current} points, ${this.purse.coins} coins, seen`, ...this.visited);
  }
}
defineComponent("Hero", Hero);

receive(game, game, "start", async () => {
  if (game.kept.save) return restore(game.kept.save);
  const hero = spawn("hero").get("Hero");
  hero.health.damage(3);
  hero.purse.coins = 12;
  hero.visited.add("the mill");
  await wait(game, 1);
  game.kept.save = snapshot();
  game.restart();
});
// expect: 3 s: 17 points, 12 coins, seen the mill

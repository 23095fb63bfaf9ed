// Enemies are data: templates/enemies.xml says what each is made of. `earshot explain` shows where a value came from.
import { defineComponent, defineMessage, game, list, spawn } from "earshot";
/** @import { Entity } from "earshot" */

class Loot {
  /**
   * @param {Entity} _entity
   * @param {{ drop: { item: string, count: number }, taunts: string[] }} params
   */
  constructor(_entity, { drop, taunts }) {
    this.drop = drop;
    this.taunts = taunts;
  }
}

const Drop = defineMessage("Drop", { item: "string", count: "u8" });
defineComponent("Loot", Loot, { params: { drop: Drop, taunts: list("string") } });

/** @param {Entity} enemy */
function describe(enemy) {
  const { drop, taunts } = enemy.get("Loot");
  console.log(`${enemy.template}: ${enemy.get("Health").max} hp, ${drop.count} ${drop.item}, ${taunts.join(" ")}`);
}

receive({}, game, "start", () => {
  describe(spawn("grunt")); // expect: grunt: 30 hp, 2 fuel, Grr
  describe(spawn("captain", { Position: { x: 400 }, Loot: { drop: { item: "gems" } } }));
  // expect: captain: 65 hp, 6 gems, Grr Yield!
});

import { defineComponent, destroy, entities, restore, snapshot, spawn } from "earshot";
import { expectEqual } from "../harness.js";
/** @import { Entity } from "earshot" */
/** @import { Case } from "../harness.js" */

class Foe {
  mood = "calm";
  /** @type {number[]} */
  path = [];

  /**
   * @param {Entity} entity
   * @param {{ speed: number }} params
   */
  constructor(entity, { speed }) {
    this.entity = entity;
    this.speed = speed;
  }
}

defineComponent("Foe", Foe, { params: { speed: "f32" } });

/** @param {Entity} foe */
function fieldsOf(foe) {
  const { current, max } = foe.get("Health");
  const { mood, path, speed } = foe.get("Foe");
  return { Position: { ...foe.get("Position") }, Health: { current, max }, Foe: { mood, path, speed } };
}

/**
 * The steps of a round, which Java sends and times one by one.
 * @returns {Case}
 */
export function foes() {
  /** @type {ReturnType<typeof fieldsOf>[]} */
  let fields = [];
  let [plainText, savedText] = ["", ""];
  const steps = {
    /** @param {number} size */
    spawnFoes(size) {
      for (let i = 0; i < size; i++) spawn("foe", { Position: { x: i, y: 0 } });
    },
    playFoes() {
      for (const foe of entities()) {
        foe.get("Position").y = Math.random() * 600;
        foe.get("Health").damage(foe.id % 20);
        foe.get("Foe").path.push(foe.id % 7, foe.id % 11, foe.id % 13);
      }
      fields = entities().map(fieldsOf);
    },
    copyAsJson: () => expectEqual(JSON.parse((plainText = JSON.stringify(fields))).length, fields.length),
    saveFoes: () => void (savedText = JSON.stringify(snapshot())),
    restoreFoes: () => void restore(JSON.parse(savedText)),
    compareFoes: () => expectEqual(JSON.stringify(entities().map(fieldsOf)) === plainText, true),
    clearFoes: () => entities().forEach((foe) => destroy(foe)),
  };
  for (const step of Object.keys(steps)) receive(steps, 0, step);
  return { operation() {}, check: () => expectEqual(savedText === "", false) };
}

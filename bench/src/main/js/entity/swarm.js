import { defineComponent, destroy, entities, game, spawn } from "earshot";
import { expectEqual } from "../harness.js";
/** @import { Entity } from "earshot" */
/** @import { Case } from "../harness.js" */

class Fly {
  /**
   * @param {Entity} entity
   * @param {{ vx: number, vy: number }} params
   */
  constructor(entity, { vx, vy }) {
    this.entity = entity;
    this.vx = vx;
    this.vy = vy;
  }

  /** Looks its position up each time, as a script written with no thought of speed would. @param {number} dt */
  update(dt) {
    const position = this.entity.get("Position");
    position.x += this.vx * dt;
    position.y += this.vy * dt;
  }
}

defineComponent("Fly", Fly, { params: { vx: "f32", vy: "f32" } });

/**
 * In each frame, the oldest fiftieth of the bees makes way for new ones. A bee starts at the frame's number and gains 1 in
 * each frame, so one that has missed no update has kept pace.
 * @param {number} size
 * @returns {Case}
 */
export function swarm(size) {
  const hive = {};
  const hatch = () =>
    spawn("bee", { Position: { x: game.frame, y: Math.random() * 600 }, Fly: { vy: Math.random() } }, { owner: hive });
  const bees = Array.from({ length: size }, hatch);
  let oldest = 0;
  return {
    operation() {
      for (let i = 0; i < size / 50; i++) {
        destroy(bees[oldest]);
        bees[oldest] = hatch();
        oldest = (oldest + 1) % size;
      }
    },
    check(frames) {
      expectEqual(entities().length, size);
      expectEqual(entities()[0].id, (frames * size) / 50 + 1);
      for (const bee of bees) expectEqual(bee.get("Position").x, frames);
    },
  };
}

/**
 * Bees that Java calls up and sends away, with a frame between the two.
 * @returns {Case}
 */
export function crowd() {
  let hatched = 0;
  let moved = 0;
  receive({}, 0, "hatch", (/** @type {number} */ size) => {
    for (let i = 0; i < size; i++) spawn("bee");
    hatched += size;
  });
  receive({}, 0, "clear", () => {
    for (const bee of entities()) {
      if (bee.get("Position").x > 0) moved++;
      destroy(bee);
    }
  });
  return { operation() {}, check: () => expectEqual(moved, hatched) };
}

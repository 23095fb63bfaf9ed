import { defineComponent, entities, game, multicast } from "earshot";
/** @import { Entity } from "earshot" */

const MARGIN = 40;

/** Tells everyone when a hero has come within reach, and then turns up somewhere else. */
export class Coin {
  /**
   * @param {Entity} entity
   * @param {{ points: number, reach: number }} params
   */
  constructor(entity, { points, reach }) {
    this.points = points;
    this.reach = reach;
    this.position = entity.get("Position");
  }

  update() {
    const { position } = this;
    const taker = entities("Hero").find((hero) => {
      const { x, y } = hero.get("Position");
      return Math.hypot(x - position.x, y - position.y) <= this.reach;
    });
    if (taker === undefined) return;
    position.x = MARGIN + Math.random() * (game.width - 2 * MARGIN);
    position.y = MARGIN + Math.random() * (game.height - 2 * MARGIN);
    multicast(this, "coinTaken", taker.get("Hero"), this.points);
  }
}

defineComponent("Coin", Coin, { params: { points: "u16", reach: "f32" } });

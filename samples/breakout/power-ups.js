import { defineComponent, destroy, entities, game, multicast, oneOf } from "earshot";
import { serve } from "./ball.js";
import { overlap } from "./box.js";
/** @import { Entity } from "earshot" */

/** @type {Record<string, (paddle: Entity) => unknown>} */
const EFFECTS = {
  wide: (paddle) => paddle.get("Paddle").widen(10),
  multiball: (paddle) => [-0.5, 0.5].forEach((tilt) => serve(paddle, tilt)),
  life: (paddle) => multicast(paddle, "lifeWon"),
};

/** Falls, and acts on the paddle that catches it. */
class PowerUp {
  /**
   * @param {Entity} entity
   * @param {{ effect: string, speed: number }} params
   */
  constructor(entity, { effect, speed }) {
    this.entity = entity;
    this.effect = EFFECTS[effect];
    this.speed = speed;
  }

  /** @param {number} dt */
  update(dt) {
    const at = this.entity.get("Position");
    at.y += this.speed * dt;
    const catcher = entities("Paddle").find((paddle) => overlap(this.entity, paddle));
    if (catcher || at.y > game.height) destroy(this.entity);
    if (catcher) this.effect(catcher);
  }
}

defineComponent("PowerUp", PowerUp, { params: { effect: oneOf(...Object.keys(EFFECTS)), speed: "f32" } });

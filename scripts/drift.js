import { defineComponent, destroy } from "earshot";
import { HEIGHT, WIDTH } from "./field.js";
/** @import { Entity } from "earshot" */

const MARGIN = 40;

/** Moves down the field, or up at a negative speed, sliding and swaying sideways. What leaves the field is destroyed. */
class Drift {
  age = 0;

  /**
   * @param {Entity} entity
   * @param {{ speed: number, slide: number, sway: number }} params
   */
  constructor(entity, { speed, slide, sway }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.speed = speed;
    this.slide = slide;
    this.sway = sway;
  }

  /** @param {number} dt */
  update(dt) {
    const { position } = this;
    position.y += this.speed * dt;
    position.x += this.slide * dt;
    if (this.sway > 0) position.x += this.sway * Math.cos(2 * (this.age += dt)) * dt;
    const past = this.speed >= 0 ? position.y > HEIGHT + MARGIN : position.y < 0;
    if (past || position.x < -MARGIN || position.x > WIDTH + MARGIN) destroy(this.entity);
  }
}

/** Comes down to a height, and there sweeps from side to side. */
class Patrol {
  age = 0;

  /**
   * @param {Entity} entity
   * @param {{ height: number, reach: number }} params
   */
  constructor(entity, { height, reach }) {
    this.position = entity.get("Position");
    this.height = height;
    this.reach = reach;
  }

  /** @param {number} dt */
  update(dt) {
    const { position } = this;
    if (position.y < this.height) position.y += 90 * dt;
    else position.x = WIDTH / 2 + this.reach * Math.sin(0.6 * (this.age += dt));
  }
}

defineComponent("Drift", Drift, {
  params: { speed: "f32", slide: "f32", sway: "f32" },
  defaults: { slide: 0, sway: 0 },
});
defineComponent("Patrol", Patrol, { params: { height: "f32", reach: "f32" } });

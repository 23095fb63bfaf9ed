import { defineComponent, destroy } from "earshot";
import { HEIGHT } from "./field.js";
/** @import { Entity } from "earshot" */

/** Moves down the field, or up at a negative speed, swaying from side to side. What leaves the field is destroyed. */
class Drift {
  age = 0;

  /**
   * @param {Entity} entity
   * @param {{ speed: number, sway: number }} params
   */
  constructor(entity, { speed, sway }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.speed = speed;
    this.sway = sway;
  }

  /** @param {number} dt */
  update(dt) {
    const { position } = this;
    this.age += dt;
    position.y += this.speed * dt;
    if (this.sway > 0) position.x += this.sway * Math.cos(2 * this.age) * dt;
    if (this.speed > 0 ? position.y > HEIGHT : position.y < 0) destroy(this.entity);
  }
}

defineComponent("Drift", Drift, { params: { speed: "f32", sway: "f32" }, defaults: { sway: 0 } });

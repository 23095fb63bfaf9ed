import { defineComponent, destroy, multicast, optional, receive, spawn } from "earshot";
/** @import { Entity } from "earshot" */

class Brick {
  /**
   * @param {Entity} entity
   * @param {{ points: number, drops?: string }} params
   */
  constructor(entity, { points, drops }) {
    this.entity = entity;
    this.points = points;
    this.drops = drops;
    receive(this, entity, "healthChanged", () => (entity.get("Look").color = "#6b7280"));
    receive(this, entity, "died");
  }

  /** @param {Entity} breaker */
  died(breaker) {
    if (this.drops) spawn(this.drops, { Position: this.entity.get("Position") });
    destroy(this.entity);
    multicast(this, "brickBroken", breaker, this.points);
  }
}

defineComponent("Brick", Brick, { params: { points: "u16", drops: optional("string") } });

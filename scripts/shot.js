import { defineComponent, destroy, receive } from "earshot";
/** @import { Entity } from "earshot" */

/** Hurts the first thing it touches, in the name of whoever fired it. */
class Shot {
  /**
   * @param {Entity} entity
   * @param {{ gunner: object, damage: number }} params
   */
  constructor(entity, { gunner, damage }) {
    this.entity = entity;
    this.gunner = gunner;
    this.damage = damage;
    receive(this, entity, "touched");
    receive(this, 0, "levelComplete", () => destroy(entity));
  }

  /** @param {Entity} other */
  touched(other) {
    destroy(this.entity);
    other.get("Health").damage(this.damage, this.gunner);
  }
}

defineComponent("Shot", Shot, { params: { gunner: "object", damage: "u8" } });

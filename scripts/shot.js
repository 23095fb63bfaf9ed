import { defineComponent, destroy, receive } from "earshot";
import { BLAST_RADIUS } from "./baddie.js";
import { within } from "./field.js";
/** @import { Entity } from "earshot" */
/** @import { Ship } from "./ship.js" */

/** Hurts the first thing it touches, in the name of whoever fired it. */
class Shot {
  /**
   * @param {Entity} entity
   * @param {{ gunner: object, damage: number, hostile: boolean }} params
   */
  constructor(entity, { gunner, damage, hostile }) {
    this.entity = entity;
    this.gunner = gunner;
    this.damage = damage;
    receive(this, entity, "touched");
    if (!hostile) return;
    receive(this, 0, "bombDropped");
    receive(this, 0, "levelEnded", () => destroy(entity));
  }

  /** @param {Entity} other */
  touched(other) {
    destroy(this.entity);
    other.get("Health").damage(this.damage, this.gunner);
  }

  /** @param {Ship} ship */
  bombDropped(ship) {
    if (within(ship.position, this.entity.get("Position"), BLAST_RADIUS)) destroy(this.entity);
  }
}

defineComponent("Shot", Shot, { params: { gunner: "object", damage: "u8", hostile: "bool" } });

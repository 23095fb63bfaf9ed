import { defineComponent, destroy, multicast, receive } from "earshot";
/** @import { Entity } from "earshot" */
/** @import { Ship } from "./ship.js" */

/** Drifts helplessly until a ship picks it up or a baddie runs it down. */
class Friendly {
  /**
   * @param {Entity} entity
   * @param {{ points: number }} params
   */
  constructor(entity, { points }) {
    this.entity = entity;
    this.points = points;
    receive(this, entity, "touched");
    receive(this, entity, "died");
  }

  /** @param {Entity} other */
  touched(other) {
    /** @type {Ship} */
    const ship = other.get("Ship");
    destroy(this.entity);
    multicast(this, "friendlyRescued", ship, this.points);
    ship.score.add(this.points);
  }

  died() {
    destroy(this.entity);
    multicast(this, "friendlyLost");
  }
}

defineComponent("Friendly", Friendly, { params: { points: "u16" } });

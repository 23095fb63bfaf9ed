import { defineComponent, destroy, multicast, receive, spawn } from "earshot";
/** @import { Entity } from "earshot" */
/** @import { Ship } from "./ship.js" */

/** Gives a power-up to the ship that catches it. */
class Capsule {
  /**
   * @param {Entity} entity
   * @param {{ holds: string }} params
   */
  constructor(entity, { holds }) {
    this.entity = entity;
    this.holds = holds;
    receive(this, entity, "touched");
  }

  /** @param {Entity} other */
  touched(other) {
    /** @type {Ship} */
    const ship = other.get("Ship");
    const { x, y } = ship.position;
    destroy(this.entity);
    // The ship owns its power-up, so the two are destroyed together.
    spawn(this.holds, { Position: { x, y }, RapidFire: { ship } }, { owner: other });
  }
}

/** Rides on a ship and hurries its reloading until the time is up. It changes nothing that it would have to undo. */
class RapidFire {
  /**
   * @param {Entity} entity
   * @param {{ ship: Ship, seconds: number, factor: number }} params
   */
  constructor(entity, { ship, seconds, factor }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.ship = ship;
    this.secondsLeft = seconds;
    this.factor = factor;
    multicast(this, "poweredUp", ship, seconds);
  }

  /** @param {number} dt */
  update(dt) {
    this.position.x = this.ship.position.x;
    this.ship.reloading -= (this.factor - 1) * dt;
    this.secondsLeft -= dt;
    if (this.secondsLeft <= 0) destroy(this.entity);
  }
}

defineComponent("Capsule", Capsule, { params: { holds: "string" } });
defineComponent("RapidFire", RapidFire, { params: { ship: "object", seconds: "f32", factor: "f32" } });

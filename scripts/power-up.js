import { defineComponent, destroy, multicast, postAfter, receive, spawn } from "earshot";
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
    destroy(this.entity);
    // The ship owns its power-up, so the two are destroyed together.
    spawn(this.holds, { PowerUp: { ship: other.get("Ship") } }, { owner: other });
  }
}

/** Lasts until its time is up. The components beside it change nothing that they would have to undo. */
class PowerUp {
  /**
   * @param {Entity} entity
   * @param {{ ship: Ship, name: string, seconds: number }} params
   */
  constructor(entity, { ship, name, seconds }) {
    this.ship = ship;
    receive(this, this, "expired", () => destroy(entity));
    postAfter(seconds, this, "expired");
    multicast(this, "poweredUp", ship, name, seconds);
  }
}

/** Hurries the ship's reloading. */
class RapidFire {
  /**
   * @param {Entity} entity
   * @param {{ factor: number }} params
   */
  constructor(entity, { factor }) {
    /** @type {Ship} */
    this.ship = entity.get("PowerUp").ship;
    this.factor = factor;
  }

  /** @param {number} dt */
  update(dt) {
    this.ship.reloading -= (this.factor - 1) * dt;
  }
}

/** Adds a shot to either side of each that the ship fires. */
class Spread {
  /**
   * @param {Entity} entity
   * @param {{ slant: number }} params
   */
  constructor(entity, { slant }) {
    /** @type {Ship} */
    this.ship = entity.get("PowerUp").ship;
    this.slant = slant;
    receive(this, this.ship, "fired");
  }

  fired() {
    this.ship.shoot(-this.slant);
    this.ship.shoot(this.slant);
  }
}

defineComponent("Capsule", Capsule, { params: { holds: "string" } });
defineComponent("PowerUp", PowerUp, { params: { ship: "object", name: "string", seconds: "f32" } });
defineComponent("RapidFire", RapidFire, { params: { factor: "f32" } });
defineComponent("Spread", Spread, { params: { slant: "f32" } });

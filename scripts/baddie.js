import { defineComponent, destroy, postAfter, receive, spawn } from "earshot";
import { within } from "./field.js";
import { Ship } from "./ship.js";
/** @import { Entity } from "earshot" */

export const BLAST_RADIUS = 280;

/** Rams what it touches, and is worth points to the ship that downs it. */
class Baddie {
  /**
   * @param {Entity} entity
   * @param {{ points: number, ramDamage: number }} params
   */
  constructor(entity, { points, ramDamage }) {
    this.entity = entity;
    this.points = points;
    this.ramDamage = ramDamage;
    receive(this, entity, "touched");
    receive(this, entity, "died");
    receive(this, 0, "bombDropped");
  }

  /** @param {Entity} other */
  touched(other) {
    destroy(this.entity);
    other.get("Health").damage(this.ramDamage, this);
  }

  /**
   * Only baddies listen for a bomb's blast, which is what makes the bomb smart.
   * @param {Ship} ship
   */
  bombDropped(ship) {
    if (within(ship.position, this.entity.get("Position"), BLAST_RADIUS)) this.died(ship);
  }

  /** @param {unknown} killer */
  died(killer) {
    destroy(this.entity);
    if (killer instanceof Ship) killer.score.add(this.points);
  }
}

/** Fires downwards at uneven intervals. */
class Cannon {
  /**
   * @param {Entity} entity
   * @param {{ reloadSeconds: number }} params
   */
  constructor(entity, { reloadSeconds }) {
    this.position = entity.get("Position");
    this.reloadSeconds = reloadSeconds;
    receive(this, this, "reloaded");
    this.reload();
  }

  reload() {
    postAfter(this.reloadSeconds * (0.5 + Math.random()), this, "reloaded");
  }

  reloaded() {
    spawn("bolt", { Position: { x: this.position.x, y: this.position.y }, Shot: { gunner: this } });
    this.reload();
  }
}

defineComponent("Baddie", Baddie, { params: { points: "u16", ramDamage: "u8" } });
defineComponent("Cannon", Cannon, { params: { reloadSeconds: "f32" } });

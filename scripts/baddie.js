import { defineComponent, destroy, entities, postAfter, receive, spawn } from "earshot";
import { clamp, HEIGHT, within } from "./field.js";
import { Ship } from "./ship.js";
/** @import { Entity } from "earshot" */
/** @import { Place } from "./field.js" */

export const BLAST_RADIUS = 200;
/** What a smart bomb or a collision with a ship does to a baddie. */
const HEAVY_DAMAGE = 5;

/** Rams what it touches, and is worth points to the ship that downs it. */
class Baddie {
  /**
   * @param {Entity} entity
   * @param {{ points: number }} params
   */
  constructor(entity, { points }) {
    this.entity = entity;
    this.points = points;
    receive(this, entity, "touched");
    receive(this, entity, "died");
    receive(this, 0, "bombDropped");
  }

  /** @param {Entity} other */
  touched(other) {
    this.entity.get("Health").damage(HEAVY_DAMAGE, other.get("Ship"));
    other.get("Health").damage(1, this);
  }

  /**
   * Only baddies and their bolts listen for a bomb's blast, which is what makes the bomb smart.
   * @param {Ship} ship
   */
  bombDropped(ship) {
    const { position, radius } = this.entity.get("Body");
    if (within(ship.position, position, BLAST_RADIUS + radius)) this.entity.get("Health").damage(HEAVY_DAMAGE, ship);
  }

  /** @param {unknown} killer */
  died(killer) {
    destroy(this.entity);
    if (killer instanceof Ship) killer.score.add(this.points);
  }
}

/** Fires a fan of bolts at a ship, at uneven intervals, while it is in the upper part of the field. */
class Cannon {
  /**
   * @param {Entity} entity
   * @param {{ reloadSeconds: number, bolts: number, boltSpeed: number }} params
   */
  constructor(entity, { reloadSeconds, bolts, boltSpeed }) {
    this.position = entity.get("Position");
    this.reloadSeconds = reloadSeconds;
    this.bolts = bolts;
    this.boltSpeed = boltSpeed;
    receive(this, this, "reloaded");
    this.reload();
  }

  /** @param {number} pace */
  hurry(pace) {
    this.reloadSeconds /= pace;
    this.boltSpeed *= Math.sqrt(pace);
  }

  reload() {
    postAfter(this.reloadSeconds * (0.7 + 0.6 * Math.random()), this, "reloaded");
  }

  reloaded() {
    this.reload();
    const { x, y } = this.position;
    if (y < 0 || y > HEIGHT * 0.6) return;
    const aim = bearingToAShip(this.position);
    for (let bolt = 0; bolt < this.bolts; bolt++) {
      const bearing = aim + 0.28 * (bolt - (this.bolts - 1) / 2);
      const course = { speed: this.boltSpeed * Math.cos(bearing), slide: this.boltSpeed * Math.sin(bearing) };
      spawn("bolt", { Position: { x, y }, Drift: course, Shot: { gunner: this } });
    }
  }
}

/** After a while, turns towards a ship and dives. */
class Dive {
  /**
   * @param {Entity} entity
   * @param {{ afterSeconds: number, speed: number }} params
   */
  constructor(entity, { afterSeconds, speed }) {
    this.entity = entity;
    this.speed = speed;
    receive(this, this, "dive");
    postAfter(afterSeconds * (1 + Math.random()), this, "dive");
  }

  dive() {
    const position = this.entity.get("Position");
    const drift = this.entity.get("Drift");
    const bearing = bearingToAShip(position);
    drift.speed = this.speed * Math.cos(bearing);
    drift.slide = this.speed * Math.sin(bearing);
    position.angle = -bearing;
  }
}

/**
 * @param {Place} from
 * @returns {number} radians from straight down, towards the right; never so wide that it points up
 */
function bearingToAShip(from) {
  const ships = entities("Ship");
  if (ships.length === 0) return 0;
  const { x, y } = ships[Math.floor(Math.random() * ships.length)].get("Position");
  return clamp(Math.atan2(x - from.x, y - from.y), -1, 1);
}

defineComponent("Baddie", Baddie, { params: { points: "u16" } });
defineComponent("Cannon", Cannon, { params: { reloadSeconds: "f32", bolts: "u8", boltSpeed: "f32" } });
defineComponent("Dive", Dive, { params: { afterSeconds: "f32", speed: "f32" } });

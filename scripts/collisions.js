import { currentSender, defineComponent, game, multicast, oneOf, receive } from "earshot";
import { clamp, WIDTH, within } from "./field.js";
/** @import { Entity } from "earshot" */

/** For each kind of body, the kinds that it acts on when it touches them. @type {Record<string, string[]>} */
const TOUCHES = {
  laser: ["baddie"],
  bolt: ["ship"],
  baddie: ["ship", "friendly"],
  friendly: ["ship", "shielded"],
  capsule: ["ship", "shielded"],
  ship: [],
  shielded: [],
};
const KINDS = Object.keys(TOUCHES);
const bitOf = (/** @type {string} */ kind) => 1 << KINDS.indexOf(kind);
const MASKS = new Map(KINDS.map((kind) => [kind, TOUCHES[kind].reduce((mask, other) => mask | bitOf(other), 0)]));

/** Every touch is between one of these, which are small, and an obstacle. */
const SEEKERS = bitOf("laser") | bitOf("ship") | bitOf("shielded") | bitOf("friendly");
const OBSTACLES = bitOf("bolt") | bitOf("baddie") | bitOf("friendly") | bitOf("capsule");
const LARGEST_SEEKER = 16;
const COLUMN_WIDTH = 50;
const COLUMNS = WIDTH / COLUMN_WIDTH;

/** A circle that can touch others. */
class Body {
  bit = 0;
  mask = 0;

  /**
   * @param {Entity} entity
   * @param {{ kind: string, radius: number }} params
   */
  constructor(entity, { kind, radius }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.radius = radius;
    this.become(kind);
  }

  /** @param {string} kind */
  become(kind) {
    this.bit = bitOf(kind);
    this.mask = MASKS.get(kind) ?? 0;
  }

  vanish() {
    this.bit = this.mask = 0;
  }
}

defineComponent("Body", Body, { params: { kind: oneOf(...KINDS), radius: "f32" } });

/**
 * Makes each entity multicast `touched(other)`. What a touch means is up to the entity's components. Obstacles are
 * sorted into columns, and a seeker looks only in its own. The lists are kept from frame to frame.
 */
export class Collisions {
  /** @type {Body[]} */
  bodies = [];
  /** @type {Body[][]} */
  columns = Array.from({ length: COLUMNS }, () => []);
  counts = new Int32Array(COLUMNS);

  constructor() {
    receive(this, 0, "spawned");
    receive(this, 0, "destroyed");
    receive(this, game, "update");
  }

  spawned() {
    const body = currentSender().get("Body");
    if (body) this.bodies.push(body);
  }

  destroyed() {
    currentSender().get("Body")?.vanish();
  }

  update() {
    const { bodies } = this;
    this.counts.fill(0);
    let living = 0;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      if (body.bit !== 0) bodies[living++] = body;
      if (body.bit & OBSTACLES) this.place(body);
    }
    bodies.length = living;
    for (let i = 0; i < living; i++) {
      if (bodies[i].bit & SEEKERS) this.seek(bodies[i]);
    }
  }

  /** @param {Body} obstacle */
  place(obstacle) {
    const { x } = obstacle.position;
    const reach = obstacle.radius + LARGEST_SEEKER;
    for (let column = columnOf(x - reach), last = columnOf(x + reach); column <= last; column++) {
      this.columns[column][this.counts[column]++] = obstacle;
    }
  }

  /** @param {Body} seeker */
  seek(seeker) {
    const column = columnOf(seeker.position.x);
    const obstacles = this.columns[column];
    for (let i = 0, count = this.counts[column]; i < count; i++) {
      const other = obstacles[i];
      const acts = seeker.mask & other.bit;
      if (!(acts || other.mask & seeker.bit)) continue;
      if (!within(seeker.position, other.position, seeker.radius + other.radius)) continue;
      if (acts) multicast(seeker.entity, "touched", other.entity);
      else multicast(other.entity, "touched", seeker.entity);
    }
  }
}

/** @param {number} x */
function columnOf(x) {
  return clamp((x / COLUMN_WIDTH) | 0, 0, COLUMNS - 1);
}

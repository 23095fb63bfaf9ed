import { currentSender, defineComponent, game, multicast, oneOf, receive } from "earshot";
import { within } from "./field.js";
/** @import { Entity } from "earshot" */

/** For each kind of body, the kinds that it acts on when it touches them. */
const TOUCHES = {
  laser: ["baddie"],
  bolt: ["ship", "friendly"],
  baddie: ["ship", "friendly"],
  friendly: ["ship"],
  capsule: ["ship"],
  ship: [],
};

/** A circle that can touch others. */
class Body {
  /**
   * @param {Entity} entity
   * @param {{ kind: string, radius: number }} params
   */
  constructor(entity, { kind, radius }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.kind = kind;
    this.radius = radius;
  }

  /** @param {Body} other */
  touches(other) {
    return within(this.position, other.position, this.radius + other.radius);
  }
}

defineComponent("Body", Body, { params: { kind: oneOf(...Object.keys(TOUCHES)), radius: "f32" } });

/** Makes each entity multicast `touched(other)`. What a touch means is up to the entity's components. */
export class Collisions {
  /** @type {Record<string, Set<Body>>} */
  bodies = Object.fromEntries(Object.keys(TOUCHES).map((kind) => [kind, new Set()]));

  constructor() {
    receive(this, 0, "spawned");
    receive(this, game, "update");
  }

  spawned() {
    const entity = /** @type {Entity} */ (currentSender());
    /** @type {Body | undefined} */
    const body = entity.get("Body");
    if (!body) return;
    this.bodies[body.kind].add(body);
    receive(this, entity, "destroyed", () => this.bodies[body.kind].delete(body));
  }

  update() {
    for (const [kind, others] of Object.entries(TOUCHES)) {
      for (const other of others) this.collide(this.bodies[kind], this.bodies[other]);
    }
  }

  /**
   * @param {Set<Body>} bodies
   * @param {Set<Body>} others
   */
  collide(bodies, others) {
    for (const other of others) {
      for (const body of bodies) {
        if (body.touches(other) && other.entity.alive) multicast(body.entity, "touched", other.entity);
      }
    }
  }
}

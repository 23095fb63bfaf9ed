import { entities, multicast, postAfter, receive } from "earshot";
import { BLAST_RADIUS } from "./baddie.js";
import { within } from "./field.js";
/** @import { Entity } from "earshot" */

const REACTION_SECONDS = 0.1;
const BADDIES_WORTH_A_BOMB = 3;

/** Flies a ship by sending the signals that a player would: it chases whatever is nearest, and bombs a crowd. */
export class Autopilot {
  /** @param {Entity} ship */
  board(ship) {
    // The ship is the timer's sender, so the thinking stops when the ship is lost.
    receive(this, ship, "think");
    this.think(ship);
  }

  /** @param {Entity} ship */
  think(ship) {
    const here = ship.get("Position");
    const baddies = inSight("Baddie");
    const prizes = [...inSight("Friendly"), ...inSight("Capsule")].filter(({ y }) => y > here.y - 150 && y < here.y);
    const effort = (/** @type {Place} */ { x, y }) => Math.abs(x - here.x) + (here.y - y) / 4;
    const [goal = here] = [...prizes, ...baddies.filter(({ y }) => y < here.y - 60)].sort(
      (a, b) => effort(a) - effort(b),
    );

    const heading = Math.abs(goal.x - here.x) < 14 ? 0 : Math.sign(goal.x - here.x);
    const firing = baddies.some(({ x }) => Math.abs(x - here.x) < 40);
    multicast(this, "steer", heading, firing);
    if (baddies.filter((baddie) => within(baddie, here, BLAST_RADIUS)).length >= BADDIES_WORTH_A_BOMB) {
      multicast(this, "dropBomb");
    }
    postAfter(REACTION_SECONDS, ship, "think", ship);
  }
}

/** @typedef {{ x: number, y: number }} Place */

/**
 * @param {string} component
 * @returns {Place[]} where the entities with that component are, once they have entered the field
 */
function inSight(component) {
  return entities(component)
    .map((entity) => entity.get("Position"))
    .filter(({ y }) => y > 0);
}

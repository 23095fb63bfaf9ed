import { currentSender, entities, multicast, postAfter, receive } from "earshot";
import { BLAST_RADIUS } from "./baddie.js";
import { WIDTH, within } from "./field.js";
/** @import { Entity } from "earshot" */
/** @import { Place } from "./field.js" */

const REACTION_SECONDS = 0.15;
const BADDIES_WORTH_A_BOMB = 3;

/** Flies a ship by sending the signals that a player would: it dodges, chases what is nearest, and bombs a crowd. */
export class Autopilot {
  constructor() {
    receive(this, 0, "spawned");
  }

  spawned() {
    const ship = currentSender();
    if (ship.get("Ship")?.pilot !== this) return;
    // The ship is the timer's sender, so the thinking stops when the ship is lost.
    receive(this, ship, "think");
    this.think(ship);
  }

  /** @param {Entity} ship */
  think(ship) {
    const here = ship.get("Position");
    const baddies = inSight("Baddie", here);
    const bolts = entities("Shot").flatMap((shot) => (shot.template === "bolt" ? shot.get("Position") : []));
    const threat = [...bolts, ...baddies].find(
      ({ x, y }) => Math.abs(x - here.x) < 36 && y < here.y && y > here.y - 110,
    );
    const prizes = [...inSight("Friendly", here), ...inSight("Capsule", here)].filter(({ y }) => y > here.y - 150);
    const effort = (/** @type {Place} */ { x, y }) => Math.abs(x - here.x) + (here.y - y) / 4;
    const [quarry = here] = [...prizes, ...baddies.filter(({ y }) => y < here.y - 130)].sort(
      (a, b) => effort(a) - effort(b),
    );

    const goal = { x: threat ? awayFrom(threat, here) : quarry.x, y: here.y };
    const firing = baddies.some(({ x }) => Math.abs(x - here.x) < 60);
    multicast(this, "steer", 0, 0, firing, goal);
    if ([...bolts, ...baddies].filter((it) => within(it, here, BLAST_RADIUS)).length >= BADDIES_WORTH_A_BOMB) {
      multicast(this, "dropBomb");
    }
    postAfter(REACTION_SECONDS, ship, "think", ship);
  }
}

/**
 * @param {Place} threat
 * @param {Place} here
 */
function awayFrom(threat, here) {
  const cornered = Math.abs(here.x - WIDTH / 2) > WIDTH / 2 - 60;
  return here.x + 60 * (cornered ? Math.sign(WIDTH / 2 - here.x) : threat.x > here.x ? -1 : 1);
}

/**
 * @param {string} component
 * @param {Place} here
 * @returns {Place[]} where the entities with that component are, between the top of the field and `here`
 */
function inSight(component, here) {
  return entities(component)
    .map((entity) => entity.get("Position"))
    .filter(({ y }) => y > 0 && y < here.y);
}

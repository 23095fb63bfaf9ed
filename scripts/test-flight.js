// What Starfall's tests share.
import { entities, receive, spawn, stopSignal } from "earshot";
import { assert, join, step, tap } from "earshot/test";
/** @import { Entity, Player } from "earshot" */

/** Seats the pilots, and starts the first level. @param {...string} names */
export async function takeOff(...names) {
  const players = [];
  for (const name of names) players.push(await join(name));
  tap(players[0], "Enter");
  await step();
  return players;
}

/** Keeps the waves away, so that the sky holds only what a test puts there. */
export function clearSkies() {
  receive({}, 0, "waveDue", { handler: stopSignal, priority: 1 });
}

/** @param {Player} player */
export function shipOf(player) {
  const ship = entities("Ship").find((each) => each.get("Ship").playerId === player.id);
  assert(ship, `${player.name}'s ship`);
  return ship;
}

/** @param {Player} player @returns {import("./seat.js").Seat} */
export function seatOf(player) {
  const seat = entities("Seat").find((each) => each.get("Seat").playerId === player.id);
  assert(seat, `${player.name}'s seat`);
  return seat.get("Seat");
}

/** @param {string} template @param {Entity} ship @param {number} distance */
export function spawnAhead(template, ship, distance) {
  const { x, y } = ship.get("Position");
  return spawn(template, { Position: { x, y: y - distance } });
}

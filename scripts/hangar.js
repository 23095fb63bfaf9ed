import { entities, game, receive, spawn } from "earshot";
import { Controls } from "./controls.js";
/** @import { Player } from "earshot" */

export const SEATS = [
  { color: "#4cc9ff", lane: 340 },
  { color: "#ffd23f", lane: 460 },
  { color: "#5cf29a", lane: 220 },
  { color: "#ff7ad9", lane: 580 },
];

/** Gives each pilot, a player's or an automatic one, the first free seat. The seat goes when its pilot does. */
export class Hangar {
  constructor() {
    receive(this, game, "playerJoined");
    receive(this, 0, "pilotArrived");
  }

  /** @param {Player} player */
  playerJoined(player) {
    this.pilotArrived(new Controls(player), player.name, player.id);
  }

  /**
   * @param {object} pilot
   * @param {string} name
   * @param {number} playerId 0 for nobody's
   */
  pilotArrived(pilot, name, playerId = 0) {
    const taken = entities("Seat").map((entity) => entity.get("Seat").color);
    const free = SEATS.find(({ color }) => !taken.includes(color));
    spawn("seat", { Seat: { ...free, pilot, name, playerId } }, { owner: pilot });
  }
}

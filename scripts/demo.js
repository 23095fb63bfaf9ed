import { disconnect, game, multicast, postAfter, receive } from "earshot";
import { Autopilot } from "./autopilot.js";
import { Hud } from "./hud.js";
import { Narrator } from "./narrator.js";

const SECONDS_OF_PATIENCE = 1;

/** If nobody comes to play, as under `earshot run`, autopilots fly a short game, which is told on the console. */
export class Demo {
  /** Whatever has to go if a player comes after all. @type {object[]} */
  cast = [this];

  /**
   * @param {string[]} names
   * @param {number} levels
   */
  constructor(names, levels) {
    this.levels = levels;
    this.names = names;
    receive(this, game, "start", () => postAfter(SECONDS_OF_PATIENCE, this, "curtainUp"));
    receive(this, this, "curtainUp");
    receive(this, game, "playerJoined", { handler: this.dismiss, priority: 1 }); // before the seats are given out
  }

  curtainUp() {
    const hud = new Hud();
    this.cast.push(hud, new Narrator(hud));
    for (const name of this.names) {
      const pilot = new Autopilot();
      this.cast.push(pilot);
      multicast(this, "pilotArrived", pilot, name);
    }
    multicast(this, "ready", this.levels);
    receive(this, 0, "phaseChanged", (phase) => phase !== "playing" && game.quit());
  }

  dismiss() {
    for (const member of this.cast) disconnect(member);
  }
}

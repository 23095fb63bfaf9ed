import { receive } from "earshot";
/** @import { Level } from "./level.js" */

/** Follows the level in play, as one line of text. */
export class Hud {
  text = "";

  constructor() {
    receive(this, 0, "levelLoaded");
  }

  /** @param {Level} level */
  levelLoaded(level) {
    receive(this, level, "levelChanged");
  }

  /**
   * @param {number} points
   * @param {number} friendlies
   * @param {number} baddies
   */
  levelChanged(points, friendlies, baddies) {
    this.text = `points ${points}, friendlies ${friendlies}, baddies ${baddies}`;
  }
}

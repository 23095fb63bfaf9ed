import { post, postAfter, receive, spawn } from "earshot";
import { WIDTH } from "./field.js";
/** @import { Level } from "./level.js" */

const SECONDS_BETWEEN_WAVES = 2.5;

/** Sends in baddies, with friendlies and capsules among them, for as long as its level lasts. */
export class Waves {
  sent = 0;

  /**
   * @param {Level} level
   * @param {string[]} baddies the templates to choose from
   */
  constructor(level, baddies) {
    this.level = level;
    this.baddies = baddies;
    // The level is the timer's sender and the entities' owner, so all of this ends with it.
    receive(this, level, "waveDue");
    post(level, "waveDue");
  }

  waveDue() {
    this.sent++;
    const size = 4 + this.level.number + Math.floor(Math.random() * 3);
    for (let place = 0; place < size; place++) {
      this.enter(this.baddies[Math.floor(Math.random() * this.baddies.length)], place);
    }
    this.enter("lifeboat", size + 1);
    if (this.sent % 3 === 1) this.enter("capsule", 0);
    postAfter(SECONDS_BETWEEN_WAVES, this.level, "waveDue");
  }

  /**
   * @param {string} template
   * @param {number} place how far back in the wave it flies
   */
  enter(template, place) {
    const x = 60 + Math.random() * (WIDTH - 120);
    spawn(template, { Position: { x, y: -20 - 25 * place } }, { owner: this.level });
  }
}

import { entities, game, receive } from "earshot";
import { POINTS_TO_WIN } from "./level.js";
/** @import { Hud } from "./hud.js" */
/** @import { Level } from "./level.js" */
/** @import { Ship } from "./ship.js" */

const POINTS_BETWEEN_REPORTS = 5_000;

/** Tells the story on the console. Of the things that happen all the time, it tells each level's first. */
export class Narrator {
  nextReportAt = 0;

  /** @param {Hud} hud */
  constructor(hud) {
    this.hud = hud;
    receive(this, 0, "levelLoaded");
    receive(this, 0, "levelComplete");
    receive(this, 0, "shipLost", { priority: 1 }); // before the game ends of it
    receive(this, 0, "gameOver");
  }

  /** @param {Level} level */
  levelLoaded(level) {
    say(`level ${level.number}: ${level.name}`);
    this.nextReportAt = POINTS_BETWEEN_REPORTS;
    receive(this, level, "levelChanged", { priority: -1 }); // after the HUD
    // The bomb's own line comes before what its blast leads to.
    for (const signal of ["bombEarned", "bombDropped", "poweredUp", "friendlyRescued", "friendlyLost"]) {
      receive(this, 0, signal, { once: true, owner: level, priority: 1 });
    }
  }

  /** @param {number} points */
  levelChanged(points) {
    if (points < this.nextReportAt || points >= POINTS_TO_WIN) return;
    this.nextReportAt += POINTS_BETWEEN_REPORTS;
    say(`  [${this.hud.text}]`);
  }

  /** @param {Ship} ship */
  bombEarned(ship) {
    say(`  ${ship.name} earns a smart bomb at ${ship.score.total} points`);
  }

  /** @param {Ship} ship */
  bombDropped(ship) {
    say(`  ${ship.name} drops a smart bomb`);
  }

  /**
   * @param {Ship} ship
   * @param {number} seconds
   */
  poweredUp(ship, seconds) {
    say(`  ${ship.name} catches a capsule: rapid fire for ${seconds} seconds`);
  }

  /** @param {Ship} ship */
  friendlyRescued(ship) {
    say(`  ${ship.name} picks up a lifeboat`);
  }

  friendlyLost() {
    say("  a lifeboat is lost");
  }

  /** @param {Ship} ship */
  shipLost(ship) {
    say(`  ${ship.name} goes down with ${ship.score.total} points`);
  }

  /** @param {Level} level */
  levelComplete(level) {
    say(`level ${level.number} complete`);
    for (const entity of entities("Ship")) {
      /** @type {Ship} */
      const { name, score, bombs } = entity.get("Ship");
      const { current, max } = entity.get("Health");
      say(`  ${name}: points ${score.total}, hull ${current}/${max}, smart bombs ${bombs}`);
    }
  }

  /** @param {boolean} won */
  gameOver(won) {
    say(won ? "the sky is clear: you win" : "no ship is left: game over");
  }
}

/** @param {string} text */
function say(text) {
  console.log(`${game.time.toFixed(1).padStart(5)} s  ${text}`);
}

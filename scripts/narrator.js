import { entities, game, receive } from "earshot";
import { POINTS_TO_WIN } from "./level.js";
/** @import { Hud } from "./hud.js" */
/** @import { Level } from "./level.js" */
/** @import { Ship } from "./ship.js" */

/** Tells the story on the console. Of the things that happen all the time, it tells only the first. */
export class Narrator {
  /** @param {Hud} hud */
  constructor(hud) {
    this.hud = hud;
    receive(this, 0, "levelLoaded");
    receive(this, 0, "mothershipSighted");
    receive(this, 0, "phaseChanged");
    // Each line comes before what its event leads to.
    for (const signal of ["levelComplete", "shipLost"]) receive(this, 0, signal, { priority: 1 });
    for (const signal of ["bombEarned", "poweredUp", "friendlyRescued", "friendlyLost"]) {
      receive(this, 0, signal, { once: true, priority: 1 });
    }
  }

  /** @param {Level} level */
  levelLoaded(level) {
    say(`level ${level.number}: ${level.name}`);
    receive(this, 0, "bombDropped", { once: true, owner: level, priority: 1 });
    const halfway = receive(this, level, "levelChanged", {
      priority: -1, // after the HUD
      handler: (points) => {
        if (points < POINTS_TO_WIN / 2) return;
        halfway.cancel();
        say(`  [${this.hud.text}]`);
      },
    });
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
   * @param {string} name
   * @param {number} seconds
   */
  poweredUp(ship, name, seconds) {
    say(`  ${ship.name} catches a capsule: ${name} for ${seconds} seconds`);
  }

  /** @param {Ship} ship */
  friendlyRescued(ship) {
    say(`  ${ship.name} picks up a lifeboat`);
  }

  friendlyLost() {
    say("  a lifeboat is lost");
  }

  mothershipSighted() {
    say("  a mothership comes down");
  }

  /** @param {Ship} ship */
  shipLost(ship) {
    say(`  ${ship.name} loses a ship at ${ship.score.total} points`);
  }

  /** @param {Level} level */
  levelComplete(level) {
    const seats = entities("Seat").map((entity) => entity.get("Seat"));
    const standings = seats.map(({ name, points, lives }) => `${name} (points ${points}, ships ${lives})`);
    say(`level ${level.number} complete: ${standings.join(", ")}`);
  }

  /** @param {string} phase */
  phaseChanged(phase) {
    if (phase === "won") say("the sky is clear: you win");
    if (phase === "lost") say("no ship is left: game over");
  }
}

/** @param {string} text */
function say(text) {
  console.log(`${game.time.toFixed(1).padStart(5)} s  ${text}`);
}

import { currentSender, destroy, entities, game, multicast, receive, spawn, wait } from "earshot";
import { serve } from "./ball.js";
import { layBricks, LEVELS } from "./levels.js";
/** @import { Player } from "earshot" */

const SEATS = ["leftPaddle", "rightPaddle"];

/** The levels and lives, from the first serve to the end. */
class Match {
  level = 0;
  lives = 3;
  over = false;

  constructor() {
    receive(this, game, "start", this.nextLevel);
    receive(this, game, "playerJoined");
    for (const signal of ["serveAsked", "brickBroken", "ballLost", "lifeWon"]) receive(this, 0, signal);
  }

  /** @param {Player} player */
  playerJoined(player) {
    const taken = entities("Paddle").map((paddle) => paddle.template);
    spawn(SEATS.filter((seat) => !taken.includes(seat))[0], { Paddle: { player } }, { owner: player });
  }

  serveAsked() {
    if (!this.over && entities("Ball").length === 0) serve(currentSender(), 0.2);
  }

  brickBroken() {
    if (entities("Brick").length > 0) return;
    for (const thing of [...entities("Ball"), ...entities("PowerUp")]) destroy(thing);
    if (this.level < LEVELS.length) this.nextLevel();
    else this.end("You win");
  }

  ballLost() {
    if (entities("Ball").length > 0) return;
    multicast(this, "livesChanged", --this.lives);
    if (this.lives === 0) this.end("Game over");
  }

  lifeWon() {
    if (!this.over) multicast(this, "livesChanged", ++this.lives);
  }

  nextLevel() {
    layBricks(LEVELS[this.level++]);
    multicast(this, "levelStarted", this.level);
    multicast(this, "livesChanged", this.lives);
  }

  /** @param {string} verdict */
  async end(verdict) {
    this.over = true;
    spawn("banner", { Label: { text: verdict } });
    await wait(this, 4);
    game.restart();
  }
}

new Match();

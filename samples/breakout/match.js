import { currentSender, defineComponent, destroy, entities, game, multicast, postAfter, receive, spawn } from "earshot";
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
    receive(this, game, "playerJoined");
    receive(this, this, "verdictShown", () => game.restart());
    for (const signal of ["serveAsked", "brickBroken", "ballLost", "lifeWon"]) receive(this, 0, signal);
  }

  /** The paddles of a saved match wait for their players. A stranger gets one only if no seat is free. @param {Player} player */
  playerJoined(player) {
    const paddles = entities("Paddle");
    const waiting = paddles.filter((paddle) => !paddle.get("Paddle").player);
    const own = waiting.find((paddle) => paddle.get("Paddle").name === player.name);
    const seat = SEATS.find((template) => paddles.every((paddle) => paddle.template !== template));
    (own ?? (seat ? spawn(seat) : waiting[0])).get("Paddle").giveTo(player);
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
  end(verdict) {
    this.over = true;
    spawn("banner", { Label: { text: verdict } });
    postAfter(4, this, "verdictShown");
  }
}

defineComponent("Match", Match);

export function beginMatch() {
  spawn("scoreboard");
  spawn("match").get("Match").nextLevel();
}

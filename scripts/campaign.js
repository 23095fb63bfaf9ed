import { currentSender, disconnect, entities, game, multicast, postAfter, receive } from "earshot";
import { Level, POINTS_TO_WIN } from "./level.js";
import { LEVELS } from "./levels.js";
import { Waves } from "./waves.js";
/** @import { Handle } from "earshot" */

const SECONDS_BETWEEN_LEVELS = 2.5;
/** So that a key that was meant for the last ship does not start the next game. */
const SECONDS_BEFORE_A_REMATCH = 1.5;

/** Takes the pilots from the title through the levels, until the last is complete or no ship is left, and again. */
export class Campaign {
  /** @type {"title" | "playing" | "won" | "lost"} */
  phase = "title";
  levels = 0;
  readyFrom = 0;
  /** @type {Level | undefined} */
  level;
  /** @type {Handle | undefined} */
  interval;

  constructor() {
    receive(this, game, "start", () => this.enter("title"));
    receive(this, 0, "ready");
    receive(this, this, "levelDue");
    receive(this, 0, "levelComplete");
    receive(this, 0, "pilotOut", this.countPilots);
    receive(this, 0, "destroyed", () => currentSender().template === "seat" && this.countPilots());
  }

  /** @param {number} levels how many the game is to have */
  ready(levels = LEVELS.length) {
    if (this.phase === "playing" || game.time < this.readyFrom) return;
    this.levels = levels;
    this.enter("playing");
    this.levelDue(1);
  }

  /** @param {number} number */
  levelDue(number) {
    if (number > this.levels) return this.enter("won");
    const plan = LEVELS[number - 1];
    this.level = new Level(number, plan.name);
    new Waves(this.level, plan);
    multicast(this, "levelLoaded", this.level);
    multicast(this.level, "levelBegan", number, plan.name, POINTS_TO_WIN);
  }

  /** @param {Level} level */
  levelComplete(level) {
    if (level !== this.level) return;
    this.unload();
    this.interval = postAfter(SECONDS_BETWEEN_LEVELS, this, "levelDue", level.number + 1);
  }

  countPilots() {
    const seats = entities("Seat");
    if (seats.length === 0) this.enter("title");
    else if (this.phase === "playing" && seats.every((seat) => seat.get("Seat").lives === 0)) this.enter("lost");
  }

  /** @param {Campaign["phase"]} phase */
  enter(phase) {
    this.unload();
    this.phase = phase;
    this.readyFrom = phase === "title" ? 0 : game.time + SECONDS_BEFORE_A_REMATCH;
    multicast(this, "phaseChanged", phase);
  }

  unload() {
    this.interval?.cancel();
    if (this.level === undefined) return;
    multicast(this, "levelEnded");
    disconnect(this.level);
    this.level = undefined;
  }
}

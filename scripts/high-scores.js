import { disconnect, game, multicast, receive } from "earshot";
/** @import { Score } from "./score.js" */

const PLACES = 5;

/** Keeps the best runs in `game.kept.highScores`, up to date with every point, so that leaving loses nothing. */
export class HighScores {
  /** Owns the subscriptions to one game's scores. */
  round = {};

  constructor() {
    receive(this, 0, "runBegan");
    receive(this, 0, "phaseChanged");
  }

  /** @returns {{ name: string, points: number }[]} */
  get best() {
    return (game.kept.highScores ??= []);
  }

  /**
   * @param {string} name
   * @param {Score} score
   */
  runBegan(name, score) {
    const run = { name, points: 0 };
    receive(this, score, "scoreUpdated", { handler: (total) => this.rank(run, total), owner: this.round });
  }

  /**
   * @param {{ name: string, points: number }} run
   * @param {number} points
   */
  rank(run, points) {
    const { best } = this;
    run.points = points;
    if (!best.includes(run)) best.push(run);
    best.sort((a, b) => b.points - a.points).splice(PLACES);
  }

  /** @param {string} phase */
  phaseChanged(phase) {
    if (phase !== "playing") disconnect(this.round);
    multicast(this, "highScores", this.best);
  }
}

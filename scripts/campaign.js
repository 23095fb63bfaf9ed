import { disconnect, entities, game, multicast, receive, spawn, wait } from "earshot";
import { Autopilot } from "./autopilot.js";
import { HEIGHT, WIDTH } from "./field.js";
import { Level } from "./level.js";
import { Waves } from "./waves.js";

const LEVELS = [
  { name: "The Shallows", baddies: ["drone", "drone", "weaver"] },
  { name: "The Gun Line", baddies: ["drone", "weaver", "gunboat"] },
  { name: "The Maw", baddies: ["weaver", "gunboat", "dreadnought"] },
];

/** Launches the ships, and takes them through the levels until the last is complete or no ship is left. */
export class Campaign {
  /** @param {string[]} shipNames */
  constructor(shipNames) {
    this.shipNames = shipNames;
    receive(this, game, "start");
    receive(this, 0, "shipLost");
    receive(this, 0, "levelComplete");
  }

  start() {
    const lane = WIDTH / this.shipNames.length;
    this.shipNames.forEach((name, index) => {
      const pilot = new Autopilot();
      const x = lane * (index + 0.5);
      pilot.board(spawn("ship", { Position: { x, y: HEIGHT - 40 }, Ship: { name, pilot } }));
    });
    this.load(1);
  }

  /** @param {number} number */
  load(number) {
    const { name, baddies } = LEVELS[number - 1];
    const level = new Level(number, name);
    new Waves(level, baddies);
    multicast(this, "levelLoaded", level);
  }

  /** @param {Level} level */
  async levelComplete(level) {
    disconnect(level);
    await wait(this, 1);
    if (level.number < LEVELS.length) this.load(level.number + 1);
    else this.end(true);
  }

  shipLost() {
    if (entities("Ship").length === 0) this.end(false);
  }

  /** @param {boolean} won */
  end(won) {
    multicast(this, "gameOver", won);
    disconnect(this);
    game.quit();
  }
}

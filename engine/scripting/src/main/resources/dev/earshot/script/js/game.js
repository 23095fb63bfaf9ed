// The objects `game` and `clock`.
import { recheckSignals } from "./sends/channels.js";
import { check, checkOptions, rules, wholeNumber } from "./common/checks.js";
import { jsonOfKept } from "./values/kept-json.js";
import { LABEL } from "./values/inspect.js";
import { methodsTaking } from "./errors/extra-arguments.js";
import { addPlayer, allPlayers } from "./players.js";
import { loop } from "./ports.js";
import { warnOfTypos } from "./errors/typos.js";

const COUNT = wholeNumber(1, 2 ** 31 - 1);
const SETTINGS = {
  id: rules.name,
  title: rules.name,
  width: rules.positive,
  height: rules.positive,
  frameRate: rules.positive,
  maxPlayers: COUNT,
  messagesPerFrame: COUNT,
  rejoinSeconds: rules.nonNegative,
  strict: rules.boolean,
};

/** @type {object} */
let kept = {};

class Game {
  get frame() {
    return loop.frame();
  }

  get time() {
    return loop.time();
  }

  get id() {
    return loop.id();
  }

  get title() {
    return loop.title();
  }

  get width() {
    return loop.width();
  }

  get height() {
    return loop.height();
  }

  get frameRate() {
    return loop.frameRate();
  }

  get room() {
    return loop.room();
  }

  get players() {
    return allPlayers();
  }

  /** @param {string} name */
  addPlayer(name) {
    return addPlayer(name);
  }

  get paused() {
    return loop.paused();
  }

  set paused(paused) {
    loop.setPaused(check("game.paused", paused, rules.boolean));
  }

  get kept() {
    return kept;
  }

  set kept(object) {
    kept = check("game.kept", object, rules.record);
  }

  quit(code = 0) {
    loop.quit(check("game.quit: the code", code, wholeNumber(0, 255)));
  }

  restart() {
    loop.restart();
  }

  /** @param {unknown} settings */
  configure(settings) {
    if (!loop.loading()) throw new Error("game.configure was called after loading; call it at the top of a script");
    for (const [name, value] of Object.entries(checkOptions("game.configure", settings, SETTINGS))) {
      loop.configure(name, value);
    }
    recheckSignals();
  }

  get [LABEL]() {
    return "game";
  }
}

warnOfTypos(Game, "game", ["paused", "kept"], { ispaused: "paused" });
methodsTaking(Game, "game", {
  addPlayer: [1, "one name"],
  configure: [1, "one object of settings"],
  quit: [1, "an exit status"],
  restart: [0, "none; put what the next round needs in game.kept"],
});

export const game = new Game();

class Clock {
  get scale() {
    return loop.scale();
  }

  set scale(scale) {
    loop.setScale(check("clock.scale", scale, rules.nonNegative));
  }

  get [LABEL]() {
    return `clock { scale: ${this.scale} }`;
  }
}

warnOfTypos(Clock, "clock", ["scale"], { timescale: "scale", speed: "scale" });

export const clock = new Clock();

/** Returns what is wrong with it, if anything. @param {string} json */
export function restoreKept(json) {
  try {
    game.kept = JSON.parse(json);
    return undefined;
  } catch (thrown) {
    return `game.kept cannot be restored; allowed: the JSON of an object. ${/** @type {Error} */ (thrown).message}`;
  }
}

export const keptJson = () => jsonOfKept(kept);

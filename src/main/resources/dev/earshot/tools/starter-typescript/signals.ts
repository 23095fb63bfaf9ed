// The game's signals. While `earshot play` runs, each save brings earshot-game.d.ts up to date with them and with the
// components and templates; so does `earshot types`.
import { declareSignal } from "earshot";
import type { Hero } from "./hero.js";

declareSignal("scoreUpdated", { args: { total: "u32" } });
declareSignal("coinTaken");

// `args` can describe only data, so a signal that carries an object gets its types here.
declare module "earshot" {
  interface Signals {
    coinTaken(taker: Hero, points: number): void;
  }
}

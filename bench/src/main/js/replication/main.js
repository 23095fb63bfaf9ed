import { game, spawn } from "earshot";
import { ENTITIES, move, startOf } from "./moves.js";

/** @type {import("earshot").Position[]} */
const positions = [];

receive({}, game, "start", () => {
  for (let i = 0; i < ENTITIES; i++) positions.push(spawn("mover", { Position: startOf(i) }).get("Position"));
});
receive({}, game, "update", () => {
  if (game.frame > 1) move(positions, game.kept.moving, game.frame - 1);
});

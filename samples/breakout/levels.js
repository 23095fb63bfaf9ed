import { spawn } from "earshot";

/** @type {Record<string, string>} */
const TEMPLATES = { "#": "brick", H: "hardBrick", W: "wideBrick", M: "multiballBrick", L: "lifeBrick" };

export const LEVELS = [
  ["##########", "#W##MM##W#"],
  ["H#H#LL#H#H", ".#W####W#.", "..#M##M#.."],
  ["HHHHHHHHHH", "H.M.LL.M.H", "H.######.H", "HHW....WHH"],
];

/** @param {string[]} rows */
export function layBricks(rows) {
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter !== ".") spawn(TEMPLATES[letter], { Position: { x: 58 + 76 * x, y: 90 + 28 * y } });
    });
  });
}

// The map, from a spreadsheet. rot-js finds ways through it, and places for the coins.
import { Path, RNG } from "rot-js";
import csv from "./maps/cellar.csv" with { type: "text" };

RNG.setSeed(Math.random() * 2 ** 32); // or every room would be the same

export const TILE = 80;

export enum Tile {
  Wall = "#",
  Floor = ".",
  Hero = "H",
  Guard = "G",
}

export interface Point {
  x: number;
  y: number;
}

const rows = csv
  .trim()
  .split("\n")
  .map((line) => line.split(","));

export const size = { width: rows[0].length * TILE, height: rows.length * TILE };

const middleOf = (column: number, row: number): Point => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
const cellAt = ({ x, y }: Point) => [Math.floor(x / TILE), Math.floor(y / TILE)] as const;

export function placesOf(tile: Tile): Point[] {
  return rows.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === tile ? [middleOf(column, row)] : [])));
}

export function randomPlaces(count: number): Point[] {
  return RNG.shuffle(placesOf(Tile.Floor)).slice(0, count);
}

/** The tiles to walk over, without the first. */
export function way(from: Point, to: Point): Point[] {
  const steps: Point[] = [];
  const open = (column: number, row: number) => (rows[row]?.[column] ?? Tile.Wall) !== Tile.Wall;
  new Path.AStar(...cellAt(to), open, { topology: 4 }).compute(...cellAt(from), (column, row) => {
    steps.push(middleOf(column, row));
  });
  return steps.slice(1);
}

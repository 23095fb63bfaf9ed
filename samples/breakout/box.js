/** @import { Entity } from "earshot" */

/**
 * How far a round thing reaches into a box along each axis, or undefined if they are apart.
 * @param {Entity} round
 * @param {Entity} box
 */
export function overlap(round, box) {
  const [a, b] = [round.get("Position"), box.get("Position")];
  const radius = round.get("Look").size / 2;
  const { size, height = size } = box.get("Look");
  const x = size / 2 + radius - Math.abs(a.x - b.x);
  const y = height / 2 + radius - Math.abs(a.y - b.y);
  return x > 0 && y > 0 ? { x, y } : undefined;
}

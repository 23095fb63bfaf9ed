export const WIDTH = 800;
export const HEIGHT = 600;

/** @typedef {{ x: number, y: number }} Place */

/**
 * @param {Place} a
 * @param {Place} b
 * @param {number} distance
 */
export function within(a, b, distance) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy < distance * distance;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return value < least ? least : value > most ? most : value;
}

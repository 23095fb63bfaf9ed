// The same entities and movements, for Earshot and its peer.
export const ENTITIES = 100;
export const FRAMES = 200;
export const MOVING = [1, 50, 100];

/** @param {number} index */
export const startOf = (index) => ({ x: 10.37 + 7.1 * index, y: 500.21 - 4.3 * index, angle: index / 17 });

/**
 * Moves `count` of them, spread over the list, and other ones in each frame.
 * @param {{ x: number, y: number }[]} positions @param {number} count @param {number} frame
 */
export function move(positions, count, frame) {
  for (let i = 0; i < count; i++) {
    const index = (frame + (i * ENTITIES) / count) % ENTITIES;
    positions[index].x += 1.13 + index / 97;
    positions[index].y -= 0.71 + index / 89;
  }
}

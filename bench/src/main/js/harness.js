import { game, receive } from "earshot";

export { expectEqual } from "./expect.js";

/**
 * What a benchmark's exported function returns. That function is called with the case's size when the game starts;
 * what must happen while loading, such as `defineComponent`, goes at the top of its file.
 * @typedef {object} Case
 * @property {(index: number) => void} operation what is timed; `index` counts from 0 in each frame
 * @property {(operations: number) => void} check is told how often `operation` ran, and throws unless it did its work
 */

/**
 * @param {(size: number) => Case} makeCase
 * @param {number} size
 * @param {number} batch
 */
export function run(makeCase, size, batch) {
  const harness = {};
  receive(harness, game, "start", () => {
    const { operation, check } = makeCase(size);
    receive(harness, game, "update", () => {
      for (let index = 0; index < batch; index++) operation(index);
    });
    receive(harness, 0, "bench:check", () => check(game.frame * batch));
  });
}

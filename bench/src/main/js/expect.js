// Apart from harness.js, so that a case that needs no game can run on Node.js too.

/**
 * @param {unknown} found
 * @param {unknown} expected
 */
export function expectEqual(found, expected) {
  if (found !== expected) throw new Error(`found ${found}, expected ${expected}`);
}

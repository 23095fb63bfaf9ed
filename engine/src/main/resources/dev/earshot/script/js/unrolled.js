// Straight-line code for a hot route. In a loop all receivers share one call, which the compiler cannot inline; here each
// has its own. The text is made of numbers and our own words only: receivers and the signal come in as values.

/** @typedef {import("./delivery.js").Entry} Entry */
/** @typedef {(signal: string, a: unknown, b: unknown, c: unknown) => number} Unrolled returns how many calls it made */

/**
 * @typedef {object} Walking
 * @property {number} recalls changes when a walk must stop after the present call
 * @property {(result: unknown, entry: Entry, signal: string) => void} returned for any result but undefined
 * @property {(thrown: unknown, entry: Entry, signal: string) => void} threw
 */

const LONGEST_ROUTE = 16;

/** Each one is compiled and kept, so a game whose routes keep changing must not make them for ever. */
const MOST = 256;

let made = 0;

/**
 * @param {Entry} first of a copied route @param {number} count of arguments, at most 3 @param {Walking} walking
 * @returns {Unrolled | undefined}
 */
export function unroll(first, count, walking) {
  const entries = [first];
  for (let next = first.following; next && entries.length <= LONGEST_ROUTE; next = next.following) entries.push(next);
  if (entries.length > LONGEST_ROUTE || made === MOST) return undefined;

  const args = ["a", "b", "c"].slice(0, count);
  const constants = entries.map((_, i) => `e${i} = entries[${i}], r${i} = e${i}.receiver, h${i} = e${i}.handler`);
  const calls = entries.map(({ handler }, i) => {
    const call = handler === undefined ? `r${i}[signal](${args})` : `h${i}.call(${[`r${i}`, ...args]})`;
    return `if (walking.recalls === recalls) {
      calls = ${i + 1};
      try { if ((result = ${call}) !== undefined) walking.returned(result, e${i}, signal); }
      catch (thrown) { walking.threw(thrown, e${i}, signal); }
    }`;
  });
  // The engine shares the code of equal texts, and with it what it has learnt of each call; the number keeps them apart.
  const body = `"use strict"; /* ${++made} */ const ${constants};
    return function walk(signal, a, b, c) {
      const recalls = walking.recalls;
      let result, calls;
      ${calls.join("\n")}
      return calls;
    };`;
  return new Function("entries", "walking", body)(entries, walking);
}

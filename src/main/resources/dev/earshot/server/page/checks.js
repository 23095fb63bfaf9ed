// Checks what a game's client code passes to the API. Each error says what was found and what is allowed.
import { found } from "/earshot/codec/faults.js";

/** @typedef {{ allowed: string, test: (value: any) => boolean }} Rule */

/** @satisfies {Record<string, Rule>} */
export const rules = {
  object: { allowed: "an object", test: (value) => Object(value) === value },
  from: { allowed: "an object, or 0 for any sender", test: (value) => value === 0 || Object(value) === value },
  function: { allowed: "a function", test: (value) => typeof value === "function" },
  boolean: { allowed: "true or false", test: (value) => typeof value === "boolean" },
  name: { allowed: "a non-empty string", test: (value) => typeof value === "string" && value !== "" },
  number: { allowed: "a number", test: (value) => typeof value === "number" && !Number.isNaN(value) },
  amount: { allowed: "a finite number, 0 or more", test: (value) => Number.isFinite(value) && value >= 0 },
};

/** @param {string} what as in "receive: the receiver" @param {unknown} value @param {Rule} rule */
export function check(what, value, rule) {
  if (!rule.test(value)) throw new TypeError(`${what} is ${found(value)}; allowed: ${rule.allowed}`);
}

/**
 * @param {string} call @param {any} options @param {Record<string, Rule>} known
 * @returns {Record<string, any>}
 */
export function checkOptions(call, options, known) {
  if (options === undefined) return {};
  const names = Object.keys(known).map(found).join(", ");
  check(`${call}: options`, options, {
    allowed: `an object with any of ${names}`,
    test: (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  });
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(known, name))
      throw new TypeError(`${call}: there is no option ${found(name)}; allowed: ${names}`);
    if (value !== undefined) check(`${call}: ${name}`, value, known[name]);
  }
  return options;
}

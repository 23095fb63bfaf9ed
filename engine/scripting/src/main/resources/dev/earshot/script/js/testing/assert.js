// Assertions. Each says what was found and what was expected.
import { check, isObject, rules } from "../common/checks.js";
import { describeThrown, stackHere } from "../errors/failures.js";
import { inspect } from "../values/inspect.js";
import { differences, mismatch, same, showOnOneLine } from "./difference.js";

const MAX_LINES_SHOWN = 30;

class AssertionError extends Error {
  /** @param {string} fault @param {unknown} note the test's own message @param {string[]} details further lines */
  constructor(fault, note, details = []) {
    super(note === undefined ? fault : `${String(note)}: ${fault}`);
    this.details = details.join("\n");
  }
}
AssertionError.prototype.name = "AssertionError";

/** @param {unknown} thrown */
export const detailsOf = (thrown) => (thrown instanceof AssertionError ? thrown.details : "");

/** @param {unknown} value @param {string} [note] */
export function assert(value, note) {
  if (value instanceof Promise) throw new AssertionError("the value is a promise; await it first", note);
  if (!value) throw new AssertionError(`the value is ${showOnOneLine(value)}; expected a true one`, note);
}

/** @param {unknown} actual @param {unknown} expected @param {string} [note] */
assert.equal = (actual, expected, note) => requireAlike(actual, expected, false, note);

/** @param {unknown} actual @param {unknown} expected @param {string} [note] */
assert.has = (actual, expected, note) =>
  requireAlike(actual, check("assert.has: the expected value", expected, rules.object), true, note);

/** @param {unknown} actual @param {unknown} unwanted @param {string} [note] */
assert.notEqual = (actual, unwanted, note) => {
  if (differences(actual, unwanted, false).length > 0) return;
  throw new AssertionError(`the value is ${showOnOneLine(actual)}; expected any other`, note);
};

/** @param {unknown} actual @param {unknown} expected @param {string} [note] */
assert.same = (actual, expected, note) => {
  if (!same(actual, expected)) throw new AssertionError(`the value ${mismatch(actual, expected)}`, note);
};

/** @param {number} actual @param {number} expected @param {string} [note] */
assert.near = (actual, expected, tolerance = 1e-6, note) => {
  check("assert.near: the expected value", expected, rules.finite);
  check("assert.near: the tolerance", tolerance, rules.number);
  requireNumber(actual, (n) => Math.abs(n - expected) <= tolerance, `${expected}, give or take ${tolerance}`, note);
};

/** @param {number} actual @param {number} bound @param {string} [note] */
assert.above = (actual, bound, note) => {
  check("assert.above: the bound", bound, rules.number);
  requireNumber(actual, (n) => n > bound, `more than ${bound}`, note);
};

/** @param {number} actual @param {number} bound @param {string} [note] */
assert.below = (actual, bound, note) => {
  check("assert.below: the bound", bound, rules.number);
  requireNumber(actual, (n) => n < bound, `less than ${bound}`, note);
};

const PATTERN = {
  allowed: "a string or a regular expression",
  test: (/** @type {unknown} */ pattern) => typeof pattern === "string" || pattern instanceof RegExp,
};

/** @param {() => unknown} action @param {string | RegExp} pattern @param {string} [note] */
assert.throws = (action, pattern = "", note) => {
  check("assert.throws: the action", action, rules.function);
  check("assert.throws: the words", pattern, PATTERN);
  let result;
  try {
    result = action();
  } catch (thrown) {
    return requireMatch(thrown, pattern, note);
  }
  const found = result instanceof Promise ? "a promise, which is for assert.rejects" : showOnOneLine(result);
  throw new AssertionError(`it returned ${found}; expected it to throw`, note);
};

/** @param {Promise<unknown>} promise @param {string | RegExp} pattern @param {string} [note] */
assert.rejects = async (promise, pattern = "", note) => {
  check("assert.rejects: the promise", promise, { allowed: "a promise", test: (value) => value instanceof Promise });
  check("assert.rejects: the words", pattern, PATTERN);
  const stack = stackHere(); // by the time the promise settles, the caller is gone from it
  try {
    return await promise.then(
      (result) => {
        throw new AssertionError(`it resolved with ${showOnOneLine(result)}; expected it to reject`, note);
      },
      (thrown) => requireMatch(thrown, pattern, note),
    );
  } catch (failure) {
    throw Object.assign(/** @type {Error} */ (failure), { stack });
  }
};

/** @param {unknown} actual @param {unknown} expected @param {boolean} partly @param {unknown} note */
function requireAlike(actual, expected, partly, note) {
  const [first, ...others] = differences(actual, expected, partly);
  if (first === undefined) return;
  const wholes =
    isObject(actual) && isObject(expected) ? [whole("actual:  ", actual), whole("expected:", expected)] : [];
  throw new AssertionError(first, note, [...others, ...wholes]);
}

/** @param {string} title @param {unknown} value */
function whole(title, value) {
  const lines = inspect(value).split("\n");
  if (lines.length > MAX_LINES_SHOWN) lines.splice(MAX_LINES_SHOWN, Infinity, "  ...");
  return `${title} ${lines.join("\n")}`;
}

/** @param {unknown} actual @param {(n: number) => boolean} holds @param {string} wanted @param {unknown} note */
function requireNumber(actual, holds, wanted, note) {
  if (typeof actual === "number" && holds(actual)) return;
  throw new AssertionError(`the value is ${showOnOneLine(actual)}; expected ${wanted}`, note);
}

/** @param {unknown} thrown @param {string | RegExp} pattern @param {unknown} note */
function requireMatch(thrown, pattern, note) {
  const text = typeof thrown === "string" ? thrown : describeThrown(thrown).headline;
  if (typeof pattern === "string" ? text.includes(pattern) : text.search(pattern) >= 0) return thrown;
  throw new AssertionError(`it failed with ${JSON.stringify(text)}; expected ${showOnOneLine(pattern)} in that`, note);
}

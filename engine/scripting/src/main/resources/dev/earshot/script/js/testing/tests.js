// A file's tests, and running one of them.
import { check, checkOptions, rules, wholeNumber } from "../common/checks.js";
import { stackHere } from "../errors/failures.js";
import { loop } from "../ports.js";
import { detailsOf } from "./assert.js";
import { notAwaited } from "./frames.js";
import { port } from "./port.js";

const MAX_FRAMES = 10_000;
const OPTIONS = {
  skip: rules.boolean,
  maxFrames: wholeNumber(1, 2 ** 31 - 1),
  seed: wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  kept: rules.record,
};

/** Calling a generator runs none of it, so such a test could never fail. */
const BODY = {
  allowed: "a function, plain or async",
  test: (/** @type {any} */ body) => typeof body === "function" && !/Generator/.test(body[Symbol.toStringTag]),
};

/** In the order of Java's list. @type {(() => unknown)[]} */
const bodies = [];

/** @param {string} name @param {any} options @param {any} [body] */
export function test(name, options, body) {
  if (typeof options === "function") [options, body] = [body, options];
  if (!loop.loading()) throw new Error("test was called after loading; call it at the top of a test file");
  check("test: the name", name, rules.name);
  check("test: the body", body, BODY);
  const { skip = false, maxFrames = MAX_FRAMES, seed = null, kept = {} } = checkOptions("test", options, OPTIONS);
  port.declare(name, stackHere(), skip, maxFrames, seed, JSON.stringify(kept));
  bodies.push(body);
}

/** @param {number} index */
export async function begin(index) {
  const body = bodies[index];
  try {
    await body();
  } catch (thrown) {
    port.failed(thrown, detailsOf(thrown));
  }
  const forgotten = notAwaited();
  if (forgotten !== undefined) port.failed(forgotten, "");
  port.finished();
}

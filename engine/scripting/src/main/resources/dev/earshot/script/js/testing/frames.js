// What a test waits for. Java runs the frames, as it does for any game, and the test goes on between two of them.
import { check, rules, wholeNumber } from "../common/checks.js";
import { loop } from "../ports.js";
import { port, requireTest } from "./port.js";

/** @typedef {{ how: "quit", code: number } | { how: "restart" }} Ending */

/**
 * @typedef {object} Wait
 * @property {string} call
 * @property {() => unknown} outcome what the wait resolves with, once that is truthy
 * @property {(value: any) => void} resolve
 * @property {(thrown: unknown) => void} reject
 * @property {Error} callSite made early, so that its stack names the caller
 */

/** Several players may join at once; any other overlap is a forgotten await. @type {Set<Wait>} */
const pending = new Set();
/** @type {Ending | undefined} */
let ending;

/** @param {string} call @param {() => unknown} outcome @returns {Promise<any>} */
export function waitFor(call, outcome) {
  requireTest(call);
  if ([...pending].some((wait) => wait.call !== "join")) throw notAwaited();
  return new Promise((resolve, reject) => {
    const wait = { call, outcome, resolve, reject, callSite: new Error() };
    pending.add(wait);
    poll(wait);
  });
}

export function step(frames = 1) {
  requireTest("step");
  check("step: frames", frames, wholeNumber(0, 2 ** 31 - 1));
  if (frames > port.framesLeft()) throw new RangeError(`step(${frames}) would end ${port.overBudget()}`);
  const last = loop.frame() + frames;
  return waitFor("step", () => loop.frame() >= last).then(() => {});
}

/** @param {() => unknown} condition */
export function until(condition) {
  check("until: the condition", condition, rules.function);
  return waitFor("until", () => {
    const outcome = condition();
    if (outcome instanceof Promise) throw new TypeError("until: the condition is async; allowed: a plain function");
    return outcome;
  });
}

export const untilEnd = () => waitFor("untilEnd", () => ending);

export const wantsFrames = () => pending.size > 0;

export function afterFrame() {
  for (const wait of [...pending]) poll(wait);
}

/** @param {Wait} wait */
function poll(wait) {
  try {
    const outcome = wait.outcome();
    if (outcome) {
      pending.delete(wait);
      wait.resolve(outcome);
    } else if (ending !== undefined) {
      const did = ending.how === "quit" ? `quit with code ${ending.code}` : "restarted";
      abandon(wait, `when the game ${did} in frame ${loop.frame()}; a test that expects this awaits untilEnd()`);
    }
  } catch (thrown) {
    pending.delete(wait);
    wait.reject(thrown);
  }
}

/** No frame will follow. @param {number | null} quitCode null for a restart */
export function ended(quitCode) {
  ending = quitCode === null ? { how: "restart" } : { how: "quit", code: quitCode };
  afterFrame();
}

/** @param {string} when */
export function giveUp(when) {
  for (const wait of [...pending]) abandon(wait, when);
}

/** @param {Wait} wait @param {string} when */
function abandon(wait, when) {
  pending.delete(wait);
  wait.reject(Object.assign(wait.callSite, { message: `${wait.call} was still waiting ${when}` }));
}

/** Drops the waits under way, if any, and returns the error for having gone on without them. */
export function notAwaited() {
  const [first] = pending;
  pending.clear();
  const advice = "frames run only while a test awaits";
  return first && Object.assign(first.callSite, { message: `${first.call} was called without await; ${advice}` });
}

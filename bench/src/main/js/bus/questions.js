// The same receivers under each kind of send: each counts its calls, and passes the value on or lets it pass.
import { adjust, matching, propose } from "earshot";
import { SyncBailHook, SyncWaterfallHook } from "tapable";
import { expectEqual } from "../expect.js";

/** @import { Case } from "../harness.js" */
/** @typedef {{ calls: number, hit(value: number): any }} Rule */

/**
 * Receivers of five classes, each with code of its own, as in a game.
 * @param {number} size @param {string} result what each returns, in terms of `value` @returns {Rule[]}
 */
function rulesOf(size, result) {
  const classes = [0, 1, 2, 3, 4].map((n) =>
    new Function(`return class Rule${n} { calls = 0; hit(value) { this.calls++; return ${result}; } }`)(),
  );
  return Array.from({ length: size }, (_, index) => new classes[index % classes.length]());
}

/** @param {Rule[]} rules @param {(index: number) => unknown} send @param {unknown} expected of a send of 1 @returns {Case} */
function sending(rules, send, expected) {
  let right = 0;
  return {
    operation(index) {
      if (send(index & 1) === expected) right++;
    },
    check(sends) {
      rules.forEach((rule) => expectEqual(rule.calls, sends));
      expectEqual(right >= sends / 2, true);
    },
  };
}

/** @param {number} size @param {string} result */
function subscribed(size, result) {
  const rules = rulesOf(size, result);
  for (const rule of rules) receive(rule, 0, "hit");
  return rules;
}

/** @param {number} size @param {string} result @param {{ tap(name: string, fn: (value: any) => any): void }} hook */
function tapped(size, result, hook) {
  const rules = rulesOf(size, result);
  for (const rule of rules) hook.tap("rule", rule.hit.bind(rule));
  return rules;
}

const sender = {};

/** @param {number} size */
export const multicasting = (size) => sending(subscribed(size, ""), (value) => multicast(sender, "hit", value), size);

/** @param {number} size */
export function amongPatterns(size) {
  for (let i = 0; i < 100; i++) receive({}, i % 2 ? sender : 0, matching(`foe${i}.*`), () => expectEqual(i, "no call"));
  return multicasting(size);
}

/** @param {number} size */
export const adjusting = (size) =>
  sending(subscribed(size, "value + 1"), (value) => adjust(sender, "hit", value), size + 1);

/** @param {number} size */
export const proposing = (size) =>
  sending(subscribed(size, "value < 2"), (value) => propose(sender, "hit", value), true);

/** @param {number} size */
export function waterfall(size) {
  const hook = new SyncWaterfallHook(["value"]);
  return sending(tapped(size, "value + 1", hook), (value) => hook.call(value), size + 1);
}

/** @param {number} size */
export function bail(size) {
  const hook = new SyncBailHook(["value"]);
  return sending(tapped(size, "value < 2 ? undefined : false", hook), (value) => hook.call(value), undefined);
}

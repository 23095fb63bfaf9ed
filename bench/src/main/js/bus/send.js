import { EventEmitter } from "eventemitter3";
import { EventEmitter as Tseep } from "tseep";
import { expectEqual } from "../expect.js";
import { mixedHearers, totalDamage } from "./hearers.js";
/** @import { Case } from "../harness.js" */

/** @param {number} size */
export function earshot(size) {
  const sender = {};
  const hearers = mixedHearers(size);
  for (const hearer of hearers) receive(hearer, 0, "hit");
  return sending(hearers, (index) => multicast(sender, "hit", index & 1));
}

/** @param {number} size */
export function eventemitter3(size) {
  const emitter = new EventEmitter();
  const hearers = mixedHearers(size);
  for (const hearer of hearers) emitter.on("hit", hearer.hit, hearer);
  return sending(hearers, (index) => emitter.emit("hit", index & 1));
}

/** @param {number} size */
export function tseep(size) {
  const emitter = new Tseep();
  const hearers = mixedHearers(size);
  for (const hearer of hearers) emitter.addListenerBound("hit", hearer.hit, hearer);
  return sending(hearers, (index) => emitter.emit("hit", index & 1));
}

/**
 * Receivers for a Java host's sends, which it counts itself.
 * @param {number} size
 * @returns {Case}
 */
export function listening(size) {
  const hearers = mixedHearers(size);
  for (const hearer of hearers) receive(hearer, 0, "hit");
  return {
    operation() {},
    check: () =>
      expectEqual(
        hearers.every((hearer) => hearer.damage > 0),
        true,
      ),
  };
}

/**
 * Each hearer filters on a sender of its own. A hundred of the senders, spread over them all, send in turn.
 * @param {number} size
 * @returns {Case}
 */
export function filtered(size) {
  const hearers = mixedHearers(size);
  const senders = hearers.map(() => ({}));
  hearers.forEach((hearer, index) => receive(hearer, senders[index], "hit"));
  const stride = size === 100 ? 1 : size / 100 + 1; // one more, so that all five classes hear
  const active = Array.from({ length: 100 }, (_, index) => senders[(index * stride) % size]);
  return {
    operation: (index) => multicast(active[index % 100], "hit", 1),
    check: (sends) => expectEqual(totalDamage(hearers), sends),
  };
}

/**
 * @param {{ damage: number }[]} hearers
 * @param {(index: number) => void} operation sends 0 and 1 by turns
 * @returns {Case}
 */
function sending(hearers, operation) {
  return { operation, check: (sends) => hearers.forEach((hearer) => expectEqual(hearer.damage, sends / 2)) };
}

// One frame in which receivers come and go between sends, as in JavaChurn.
import { disconnect } from "earshot";
import { EventEmitter } from "eventemitter3";
import { EventEmitter as Tseep } from "tseep";
import { expectEqual } from "../harness.js";
import { hearerOf, mixedHearers, totalDamage } from "./hearers.js";

/** @import { Case } from "../harness.js" */
/** @typedef {ReturnType<typeof hearerOf>} Hearer */

const LIVE = 5000;
const SENDS = 10;
const REPLACED_BEFORE_A_SEND = 50;

export function earshot() {
  const sender = {};
  return churn(
    (hearer) => receive(hearer, 0, "hit"),
    disconnect,
    () => multicast(sender, "hit", 1),
  );
}

export function eventemitter3() {
  const emitter = new EventEmitter();
  return churn(
    (hearer) => emitter.on("hit", hearer.hit, hearer),
    (hearer) => emitter.off("hit", hearer.hit, hearer),
    () => emitter.emit("hit", 1),
  );
}

/** Its `removeListenerBound` cannot tell the receivers of one method apart, so each keeps its own listener. */
export function tseep() {
  const emitter = new Tseep();
  return churn(
    (/** @type {any} */ hearer) => emitter.on("hit", (hearer.listener = hearer.hit.bind(hearer))),
    (/** @type {any} */ hearer) => emitter.off("hit", hearer.listener),
    () => emitter.emit("hit", 1),
  );
}

/**
 * @param {(hearer: Hearer) => void} subscribe @param {(hearer: Hearer) => void} leave @param {() => void} send
 * @returns {Case}
 */
function churn(subscribe, leave, send) {
  const live = mixedHearers(LIVE);
  for (const hearer of live) subscribe(hearer);
  let dice = 1;
  let heardByLeavers = 0;
  function replaceOne() {
    dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
    const index = (dice >>> 8) % LIVE;
    leave(live[index]);
    heardByLeavers += live[index].damage;
    subscribe((live[index] = hearerOf(index)));
  }
  return {
    operation() {
      for (let sends = 0; sends < SENDS; sends++) {
        for (let i = 0; i < REPLACED_BEFORE_A_SEND; i++) replaceOne();
        send();
      }
    },
    check: (frames) => expectEqual(heardByLeavers + totalDamage(live), frames * SENDS * LIVE),
  };
}

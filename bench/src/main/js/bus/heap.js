import { disconnect } from "earshot";
import { expectEqual } from "../harness.js";
import { mixedHearers } from "./hearers.js";

/** @import { Case } from "../harness.js" */

/**
 * Makes and ends subscriptions when Java says so. Every other one filters on a sender, which is its own receiver.
 * @returns {Case}
 */
export function heap() {
  const driver = {};
  let held = mixedHearers(0);
  receive(driver, 0, "makeReceivers", (/** @type {number} */ count) => {
    held = mixedHearers(count);
  });
  receive(driver, 0, "subscribeAll", () => {
    for (let index = 0; index < held.length; index++) receive(held[index], index % 2 === 0 ? 0 : held[index], "hit");
  });
  receive(driver, 0, "disconnectAll", () => {
    for (const hearer of held) disconnect(hearer);
    held = [];
  });
  return { operation() {}, check: () => expectEqual(multicast(driver, "hit"), 0) };
}

import { disconnect, multicast, receive } from "earshot";
import { expectEqual } from "../harness.js";
/** @import { Case } from "../harness.js" */

class Bullet {
  hit() {}
}

/**
 * Makes and ends subscriptions when Java says so. Every other one filters on a sender, which is its own receiver.
 * @returns {Case}
 */
export function churn() {
  const driver = {};
  /** @type {Bullet[]} */
  let held = [];

  /** @param {number} index */
  function subscribe(index) {
    const bullet = new Bullet();
    receive(bullet, index % 2 === 0 ? 0 : bullet, "hit");
    return bullet;
  }

  receive(driver, 0, "oneAtATime", (/** @type {number} */ count) => {
    for (let index = 0; index < count; index++) disconnect(subscribe(index));
  });
  receive(driver, 0, "subscribeAll", (/** @type {number} */ count) => {
    held = Array.from({ length: count }, (_, index) => subscribe(index));
  });
  receive(driver, 0, "disconnectAll", () => {
    for (const bullet of held) disconnect(bullet);
    held = [];
  });
  return { operation() {}, check: () => expectEqual(multicast(driver, "hit"), 0) };
}

// 200 signals with one to three arguments, 600 methods that receive them and 200 lines that send, as in ManySignalsSource.
// The text is made here, so that each method and each line is a piece of code of its own, as it would be in a game.
import { EventEmitter } from "eventemitter3";
import { EventEmitter as Tseep } from "tseep";
import { expectEqual } from "../harness.js";
import { totalDamage } from "./hearers.js";

/** @import { Case } from "../harness.js" */

const PLACES = 20;
const SENDS_AT_A_PLACE = 10;
const CLASSES = 20;
const HEARD_BY = 3;
const PARAMETERS = ["a", "a, b", "a, b, c"];
const ARGUMENTS = ["amount", 'amount, "text"', "amount, 0.5, true"];

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, n) => n);

export const earshot = () => program({}, "multicast(bus, ", (ear, signal) => receive(ear, 0, signal));

export function eventemitter3() {
  const emitter = new EventEmitter();
  return program(emitter, "bus.emit(", (ear, signal) => emitter.on(signal, ear[signal], ear));
}

export function tseep() {
  const emitter = new Tseep();
  return program(emitter, "bus.emit(", (ear, signal) => emitter.addListenerBound(signal, ear[signal], ear));
}

/**
 * An operation is the ten sends of one place.
 * @param {object} bus @param {string} send how a send begins @param {(ear: any, signal: string) => void} subscribe
 * @returns {Case}
 */
function program(bus, send, subscribe) {
  const ears = upTo(CLASSES).map((n) => {
    const signals = upTo(PLACES * SENDS_AT_A_PLACE).filter((signal) => (signal + 7 * n) % CLASSES < HEARD_BY);
    const methods = signals.map((signal) => `s${signal}(${PARAMETERS[signal % 3]}) { this.damage += a; }`);
    const ear = new Function(`"use strict"; return new (class Ear${n} { damage = 0; ${methods.join(" ")} })();`)();
    for (const signal of signals) subscribe(ear, `s${signal}`);
    return ear;
  });
  const places = upTo(PLACES).map((n) => {
    const signals = upTo(SENDS_AT_A_PLACE).map((i) => i * PLACES + n);
    const lines = signals.map((signal) => `${send}"s${signal}", ${ARGUMENTS[signal % 3]});`);
    return new Function("bus", "amount", `"use strict"; ${lines.join(" ")}`);
  });
  return {
    operation: (index) => places[index % PLACES](bus, index & 1),
    check: (operations) => expectEqual(totalDamage(ears), (operations / 2) * SENDS_AT_A_PLACE * HEARD_BY),
  };
}

// Signal names, and what is declared of them.
import { anyOf, check, checkOptions, rules } from "./checks.js";
import { argumentCheck } from "./messages.js";
import { bus } from "./ports.js";
import { sendableFieldsType } from "./types.js";

/**
 * @typedef {object} Signal
 * @property {import("./ports.js").Channel} channel
 * @property {((args: unknown[]) => void) | undefined} checkArgs throws a TypeError for a send that does not fit
 */

/** The signals that scripts have used. @type {Map<unknown, Signal>} */
export const used = new Map();

/** @param {string} call @param {unknown} name */
export function signalNamed(call, name) {
  return used.get(name) ?? firstUse(call, /** @type {string} */ (name));
}

/** @param {string} call @param {string} name */
function firstUse(call, name) {
  const channel = bus.use(check(`${call}: the signal`, name, rules.name));
  /** @type {Signal} */
  const signal = { channel, checkArgs: argumentCheck(channel) };
  used.set(name, signal);
  return signal;
}

/** Has each name pass Java's checks again, which `strict` changes. */
export const recheckSignals = () => used.clear();

const OPTIONS = {
  args: rules.object,
  sticky: rules.boolean,
  ordered: rules.boolean,
  from: anyOf("clients"),
  to: anyOf("clients", "player", "cluster"),
};

/** @param {string} name @param {unknown} [options] */
export function declareSignal(name, options) {
  check("declareSignal: the signal", name, rules.name);
  const { args, sticky = false, ordered = false, from, to } = checkOptions("declareSignal", options, OPTIONS);
  if (args === undefined && (from ?? to) !== undefined) {
    throw new TypeError(`declareSignal: ${JSON.stringify(name)} has "${from ? "from" : "to"}", so it needs "args"`);
  }
  bus.declare(name, sticky, ordered, args === undefined ? null : sendableFieldsType(`args of ${name}`, args));
}

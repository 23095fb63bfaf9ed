// Lists of sends. They are no subscriptions, so the game cannot count, stop or clear them.
import { check, checkOptions, rules } from "../common/checks.js";
import { port } from "./port.js";

const OPTIONS = { from: rules.object, to: rules.object };

/** @type {{ signal: string, from?: object, to?: object, sends: unknown[][] }[]} */
const collections = [];

/** @param {string} signal @param {unknown} [options] */
export function collect(signal, options) {
  check("collect: the signal", signal, rules.name);
  const { from, to } = checkOptions("collect", options, OPTIONS);
  /** @type {unknown[][]} */
  const sends = [];
  collections.push({ signal, from, to, sends });
  port.watch(signal);
  return sends;
}

/**
 * Returns the array to which Java adds the answers, if the send is a question.
 * @param {string} name @param {object} sender @param {object | null} player of `player.send` @param {unknown[]} args
 */
export function sent(name, sender, player, args) {
  /** @type {unknown[]} */
  const answers = [];
  const details = { sender: { value: sender }, to: { value: player ?? undefined }, answers: { value: answers } };
  for (const { signal, from, to, sends } of collections) {
    if (signal !== name || (from ?? sender) !== sender || (to ?? player) !== player) continue;
    sends.push(Object.defineProperties([...args], details));
  }
  return answers;
}

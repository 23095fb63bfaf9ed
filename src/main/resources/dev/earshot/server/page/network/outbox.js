// The page's `multicast`, and the way from it to the server. A send arrives once, or the page's code is told.
import { deliver } from "../bus/bus.js";
import { check, rules } from "/earshot/common/checks.js";
import { report } from "../failures.js";
import { game } from "../game.js";
import { arrivedSends, pack, unpack } from "./packing.js";

/** @import { SignalDefinition } from "./definitions.js" */
/** @import { PackedSend } from "./handover.js" */
/** @typedef {(signal: string, args: Uint8Array, number: number) => void} Transport */
/**
 * @typedef {object} Send
 * @property {string} signal
 * @property {unknown[]} args
 * @property {Uint8Array} [bytes] once the signal is known to be for the server
 * @property {number} [number] once it has gone out
 * @property {PackedSend} [packed] in place of `args` and `bytes`, if it comes from the page that this one replaced
 */

/** The limit is per signal, since before the first connection even signals that turn out to be local have to wait. */
const MAX_WAITING = 200;
/** Never queued, as they would be stale. Keys and buttons that are still down are sent again after a Reset. */
const MOMENTARY = ["key", "pointer"];

/** The game's signals; undefined until the first connection. @type {SignalDefinition[] | undefined} */
let definitions;
/** @type {Transport | undefined} */
let transport;
let lastNumber = 0;
let leaving = false;
/** What was sent while the page had no seat. @type {Send[]} */
const waiting = [];
/** What has gone out, and the game has yet to take. */
let unconfirmed = arrivedSends();
/** What will not go out again, until the page's code is told. @type {Send[]} */
const undelivered = [];
/** What the page's code sent as it loaded, and so would send again on another server. @type {Set<Send>} */
let sentByLoading = new Set();

/** @param {object} sender @param {string} signal @param {...unknown} args */
export function multicast(sender, signal, ...args) {
  check("multicast: the sender", sender, rules.object);
  check("multicast: the signal", signal, rules.name);
  const bytes = definitionOf(signal)?.codec.encodeArguments(args);
  if (bytes !== undefined && transport !== undefined) transmit({ signal, args, bytes });
  else if (bytes !== undefined || definitions === undefined) hold({ signal, args, bytes });
  return deliver(sender, signal, ...args);
}

/** @param {string} signal */
function definitionOf(signal) {
  return definitions?.find(({ name, fromClients }) => fromClients && name === signal);
}

/** @param {Send} send which has its bytes */
function transmit(send) {
  send.number = MOMENTARY.includes(send.signal) ? 0 : ++lastNumber;
  if (send.number !== 0) unconfirmed.push(send);
  transport?.(send.signal, /** @type {Uint8Array} */ (send.bytes), send.number);
}

/** @param {Send} send */
function hold(send) {
  if (MOMENTARY.includes(send.signal)) return;
  const full = waiting.filter(({ signal }) => signal === send.signal).length >= MAX_WAITING;
  if (!full && !leaving) waiting.push(send);
  else if (send.bytes !== undefined) {
    tell(send, full ? `${MAX_WAITING} like it are waiting for a connection already` : "the page is moving");
  }
}

/** Goes to the console if the page's code does not listen. @param {Send} send @param {string} reason */
function tell({ signal, args, packed }, reason) {
  const definition = definitionOf(signal);
  if (packed && packed.base64 === undefined && definition === undefined) return; // it was for that page alone
  if (deliver(game, "earshot:undelivered", signal, packed ? unpack(packed, definition) : args) === 0) {
    report(new Error(`"${signal}" was not delivered: ${reason}`));
  }
}

export function noteLoaded() {
  sentByLoading = new Set(waiting);
}

/** The game has taken all up to this one. @param {number} lastTaken */
export function confirmUpTo(lastTaken) {
  unconfirmed = unconfirmed.filter(({ number }) => number === undefined || number > lastTaken);
}

/** For when nobody can say any more whether they arrived, so that sending them again could repeat them. */
export function giveUpUnconfirmed() {
  for (const send of unconfirmed.splice(0)) undelivered.push({ ...send, number: undefined });
}

export function tellUndelivered() {
  if (definitions === undefined) return;
  for (const send of undelivered.splice(0))
    tell(send, "the page lost its seat, or the game changed, before it arrived");
}

/** @param {SignalDefinition[]} signals which may grow @param {number} lastTaken @param {Transport} send */
export function openOutbox(signals, lastTaken, send) {
  definitions = signals;
  if (transport !== undefined) return; // the game has restarted, and what is on its way still arrives
  lastNumber = lastTaken;
  transport = send;
  unconfirmed.splice(0).forEach(transmit);
  waiting.splice(0).forEach(transmitIfItFits);
}

/** The game may be another version than the one that it was made for. @param {Send} send */
function transmitIfItFits(send) {
  try {
    const bytes = definitionOf(send.signal)?.codec.encodeArguments(send.args);
    if (bytes !== undefined) transmit({ ...send, bytes });
    else if (send.bytes !== undefined) undelivered.push(send);
  } catch (misfit) {
    report(misfit);
    if (send.bytes !== undefined) undelivered.push(send);
  }
}

export function closeOutbox() {
  transport = undefined;
}

/**
 * Gives `move` all that the game has not taken, and refuses further sends until it returns.
 * @param {(sends: PackedSend[]) => Promise<void>} move
 */
export async function handOverOutbox(move) {
  leaving = true;
  await move(pack([...undelivered, ...unconfirmed, ...waiting.filter((send) => !sentByLoading.has(send))]));
  leaving = false;
}

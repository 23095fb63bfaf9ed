// Sends. Java decides who hears a send and in what order; this side makes the calls, where they can be compiled.
import { signalNamed } from "./channels.js";
import { identify } from "./checks.js";
import { report } from "./failures.js";
import { label } from "./inspect.js";
import { cursor } from "./ports.js";

/** What it takes to call a subscription. */
export class Entry {
  /** @type {object | undefined} */
  subscription = undefined;

  /** @param {any} receiver @param {Function | undefined} handler undefined for the method named after the signal */
  constructor(receiver, handler) {
    this.receiver = receiver;
    this.handler = handler;
  }
}

/** So many arguments are passed one by one, which is much quicker than spreading an array. */
const SPELT_OUT = 3;
const NEEDS_ARGUMENTS = -1;

/** How many walks are under way. It lets Java close a send that a stack overflow cut off. */
let walks = 0;

/** @param {object} sender @param {string} signal @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function multicast(sender, signal, a, b, c) {
  const identity = identify("multicast: the sender", sender);
  const { channel, checkArgs } = signalNamed("multicast", signal);
  const count = arguments.length - 2;
  let args;
  if (checkArgs !== undefined || count > SPELT_OUT) {
    args = Array.prototype.slice.call(arguments, 2);
    checkArgs?.(args);
  }
  const first = cursor.open(channel, identity, walks + 1);
  if (first === NEEDS_ARGUMENTS) return cursor.send(channel, identity, args ?? [a, b, c].slice(0, count));
  return typeof first === "number" ? first : walk(first, signal, count, a, b, c, args);
}

/** Java's way in, at the first script receiver of a send that it has opened. */
export function deliver(/** @type {Entry} */ first, /** @type {string} */ signal, /** @type {unknown[]} */ args) {
  walk(first, signal, args.length, args[0], args[1], args[2], args);
}

/**
 * Calls `first` and all that follow it, and returns how many receivers the send called.
 * @param {Entry} first @param {string} signal @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args needed beyond SPELT_OUT
 */
function walk(first, signal, count, a, b, c, args) {
  const level = ++walks;
  try {
    /** @type {Entry | number} */
    let entry = first;
    do {
      const { receiver, handler } = entry;
      let called;
      try {
        called = handler ?? receiver[signal];
        let result;
        if (count === 1) result = called.call(receiver, a);
        else if (count === 0) result = called.call(receiver);
        else if (count === 2) result = called.call(receiver, a, b);
        else if (count === 3) result = called.call(receiver, a, b, c);
        else result = called.apply(receiver, args);
        if (result !== undefined && result instanceof Promise) watch(result, called, signal, receiver);
      } catch (thrown) {
        failed(thrown, called, signal, receiver);
      }
      entry = cursor.next(level);
    } while (typeof entry !== "number");
    return entry;
  } finally {
    walks = level - 1;
  }
}

/** @param {Promise<unknown>} promise @param {unknown} called @param {string} signal @param {object} receiver */
function watch(promise, called, signal, receiver) {
  const sender = currentSender();
  promise.then(undefined, (thrown) => report(thrown, called, signal, sender, receiver));
}

/** @param {unknown} thrown @param {unknown} called @param {string} signal @param {object} receiver */
function failed(thrown, called, signal, receiver) {
  const lostMethod = typeof called !== "function" && thrown instanceof TypeError;
  const error = lostMethod
    ? new TypeError(`${label(receiver)} no longer has a method ${JSON.stringify(signal)}`)
    : thrown;
  report(error, called, signal, currentSender(), receiver);
}

export const currentSender = () => cursor.sender() ?? undefined;

export function stopSignal() {
  cursor.stop();
}

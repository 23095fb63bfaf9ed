// Sends. Java decides who hears a send and in what order; this side makes the calls, where they can be compiled.
//
// A walk asks Java for each next entry. For a route that stays the same, Java gives a chain of them at once, and a chain
// that is walked often is unrolled. Either way Java can recall the walk, which then goes back to asking.
import { signalNamed, used } from "./channels.js";
import { identify } from "./checks.js";
import { report } from "./failures.js";
import { knownIdentityOf } from "./identity.js";
import { label } from "./inspect.js";
import { cursor } from "./ports.js";
import { unroll } from "./unrolled.js";

/** So many arguments are passed one by one, which is much quicker than spreading an array. */
const SPELT_OUT = 3;
const NEEDS_ARGUMENTS = -1;
const WALKS_BEFORE_UNROLLING = 2000;

/** What it takes to call a subscription. */
export class Entry {
  /**
   * @param {any} receiver
   * @param {Function | undefined} handler undefined for the method named after the signal
   * @param {Entry} [following] the next one in a copied route
   */
  constructor(receiver, handler, following) {
    this.receiver = receiver;
    this.handler = handler;
    /** @type {Entry | undefined} */
    this.following = following;
    /** @type {object | undefined} */
    this.subscription = undefined;
    // The rest is for the first entry of a copied route.
    this.timesWalked = 0;
    /** @type {import("./unrolled.js").Unrolled | undefined} */
    this.unrolled = undefined;
    /** The count of arguments that `unrolled` passes, or -1. */
    this.unrolledFor = -1;
  }
}

const walking = {
  /** How many walks are under way. It lets Java close a send that a stack overflow cut off. */
  level: 0,
  recalls: 0,
  returned,
  threw,
};

/** @param {object} sender @param {string} signal @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function multicast(sender, signal, a, b, c) {
  // Here and in walk, the usual case makes few calls and returns only at the end: the interpreter leaves a function
  // early by a Java exception, which costs as much as several receivers.
  const known = typeof sender === "object" && sender !== null ? knownIdentityOf(sender) : undefined;
  const identity = known === undefined ? identify("multicast: the sender", sender) : known;
  const { channel, checkArgs } = used.get(signal) ?? signalNamed("multicast", signal);
  const count = arguments.length - 2;
  let args;
  if (checkArgs !== undefined || count > SPELT_OUT) {
    args = Array.prototype.slice.call(arguments, 2);
    checkArgs?.(args);
  }
  let outcome = cursor.open(channel, identity, walking.level + 1);
  if (typeof outcome !== "number") outcome = walk(outcome, signal, count, a, b, c, args);
  else if (outcome === NEEDS_ARGUMENTS) outcome = cursor.send(channel, identity, args ?? [a, b, c].slice(0, count));
  return outcome;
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
  const level = ++walking.level;
  const { recalls } = walking;
  /** @type {Entry | number} */
  let entry = first;
  let calls = 0;
  try {
    if (first.unrolled !== undefined && first.unrolledFor === count) {
      entry = cursor.next(level, first.unrolled(signal, a, b, c));
    } else if (first.following !== undefined && count <= SPELT_OUT && ++first.timesWalked === WALKS_BEFORE_UNROLLING) {
      first.unrolled = unroll(first, count, walking);
      first.unrolledFor = count;
    }
    while (typeof entry !== "number") {
      /** @type {Entry} */
      const current = entry;
      const { receiver, handler, following } = current;
      try {
        let result;
        if (handler === undefined) {
          if (count === 1) result = receiver[signal](a);
          else if (count === 0) result = receiver[signal]();
          else if (count === 2) result = receiver[signal](a, b);
          else if (count === 3) result = receiver[signal](a, b, c);
          else result = receiver[signal](.../** @type {unknown[]} */ (args));
        } else if (count === 1) result = handler.call(receiver, a);
        else if (count === 0) result = handler.call(receiver);
        else if (count === 2) result = handler.call(receiver, a, b);
        else if (count === 3) result = handler.call(receiver, a, b, c);
        else result = handler.apply(receiver, args);
        if (result !== undefined) returned(result, current, signal);
      } catch (thrown) {
        threw(thrown, current, signal);
      }
      calls++;
      entry = following !== undefined && walking.recalls === recalls ? following : cursor.next(level, calls);
    }
  } finally {
    walking.level = level - 1;
  }
  return entry;
}

/** @param {unknown} result @param {Entry} entry @param {string} signal */
function returned(result, entry, signal) {
  if (result instanceof Promise) {
    const sender = currentSender();
    result.then(undefined, (thrown) => threw(thrown, entry, signal, sender));
  }
}

/** @param {unknown} thrown @param {Entry} entry @param {string} signal */
function threw(thrown, { receiver, handler }, signal, sender = currentSender()) {
  let called = handler;
  try {
    called ??= receiver[signal];
    if (typeof called !== "function" && thrown instanceof TypeError && raisedHere(thrown)) {
      thrown = new TypeError(`${label(receiver)} no longer has a method ${JSON.stringify(signal)}`);
    }
  } catch {
    // The method is a getter that throws, which is what is being reported.
  }
  report(thrown, called, signal, sender, receiver);
}

/** Whether the call itself failed, as opposed to a method that removed itself and then threw. @param {Error} error */
const raisedHere = (error) => /^.*\n {4}at (Entry\.)?walk /.test(String(error.stack));

/** Chains copies of a route's entries, so that a walk need not ask Java for each. @param {ArrayLike<Entry>} entries */
export function copyRoute(entries) {
  let first;
  for (let i = entries.length - 1; i >= 0; i--) first = new Entry(entries[i].receiver, entries[i].handler, first);
  return first;
}

/** A subscription has ended or a send was stopped: the walks under way must ask Java again. */
export function recallCopies() {
  walking.recalls++;
}

export const currentSender = () => cursor.sender() ?? undefined;

export function stopSignal() {
  cursor.stop();
}

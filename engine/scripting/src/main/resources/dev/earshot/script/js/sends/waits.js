// Promises of a signal or a time. Java settles them, one at a time, when a frame's sends are done.
import { signalOrPattern } from "./channels.js";
import { check, checkOptions, rules } from "../common/checks.js";
import { Cancelled, Timeout } from "../errors/failures.js";
import { warnOfExtra } from "../errors/extra-arguments.js";
import { bus, loop, ports } from "../ports.js";
import { identify, identifyFilter } from "../values/identity.js";

/** @import { Channel, Identity, Registration } from "../ports.js" */
/** @typedef {{ readonly isTarget: true }} Target */
/** @typedef {(outcome: "heard" | "elapsed" | "cancelled" | "failed", value?: any, sender?: object, signal?: string) => void} Settle */

/**
 * @type {{
 *   forTime(owner: Identity, seconds: number, realTime: boolean, settle: Settle): Registration,
 *   target(receiver: Identity, from: Identity | null, channel: Channel): Target,
 *   forSignal(target: Target, timeout: number, realTime: boolean, settle: Settle): Registration,
 *   forEachSignal(target: Target, settle: Settle): Registration,
 * }}
 */
const port = ports.waits;

/** @param {unknown[]} args @param {object} [sender] @param {string} [signal] */
const sendOf = (args, sender, signal) =>
  Object.defineProperties([...args], {
    sender: { value: sender },
    signal: { value: signal, writable: true, configurable: true },
  });

/** The waits that began during loading, to name the line of an await that never ends. */
const waitsDuringLoad = /** @type {{ registration: Registration, callSite: Error }[]} */ ([]);

/**
 * @param {(settle: Settle) => Registration} begin throws here, not into the promise
 * @param {Timeout} [timeout] what running out of time rejects with; made early, so that its stack names the caller
 * @returns {Promise<any>}
 */
function promiseOf(begin, timeout) {
  /** @type {Settle} */
  let settle = () => {};
  let why = "the wait was cleared, or what it named was disconnected";
  const promise = new Promise((resolve, reject) => {
    settle = (outcome, value, sender, signal) => {
      if (outcome === "heard") resolve(sendOf(value, sender, signal));
      else if (outcome === "failed") reject(value);
      else if (outcome === "cancelled") reject(new Cancelled(why));
      else if (timeout) reject(timeout);
      else resolve(undefined);
    };
  });
  const registration = begin(settle);
  if (loop.loading()) waitsDuringLoad.push({ registration, callSite: new Error() });
  const cancel = () => {
    why = "the wait was cancelled";
    bus.cancel(registration);
  };
  return Object.defineProperty(promise, "cancel", { value: cancel, writable: true, configurable: true });
}

export const WAIT_TAKES = "an owner, seconds and the option realTime, and returns a promise";
const WAIT_OPTIONS = { realTime: rules.boolean };
const SIGNAL_OPTIONS = { timeout: rules.number, ...WAIT_OPTIONS };

/**
 * Released games may pass anything here, so what does not name the option gets a warning and no error.
 * @param {any} options
 */
function isRealTime(options) {
  if (options === undefined || options === null) return false;
  const isRecord = rules.record.test(options);
  if (isRecord && "realTime" in options) return checkOptions("wait", options, WAIT_OPTIONS).realTime ?? false;
  if (!isRecord || Object.keys(options).length > 0) warnOfExtra("wait", WAIT_TAKES, options);
  return false;
}

/** @param {object} owner @param {number} seconds @param {unknown} [options] */
export function wait(owner, seconds, options) {
  const identity = identify("wait: the owner", owner);
  check("wait: seconds", seconds, rules.finite);
  const realTime = isRealTime(options);
  return promiseOf((settle) => port.forTime(identity, seconds, realTime, settle));
}

/** @param {object} receiver @param {object | 0} from @param {string} signal @param {unknown} [options] */
export function nextSignal(receiver, from, signal, options) {
  const identity = identify("nextSignal: the receiver", receiver);
  const filter = identifyFilter("nextSignal: from", from);
  const { timeout = Infinity, realTime = false } = checkOptions("nextSignal", options, SIGNAL_OPTIONS);
  const target = port.target(identity, filter, signalOrPattern("nextSignal", signal).channel);
  const error =
    timeout === Infinity
      ? undefined
      : new Timeout(`no ${JSON.stringify(Object(signal).text ?? signal)} within ${timeout} s`);
  return promiseOf((settle) => port.forSignal(target, timeout, realTime, settle), error);
}

/**
 * @param {object} receiver @param {object | 0} from @param {string} signal
 * @returns {AsyncIterableIterator<unknown[]>}
 */
export function eachSignal(receiver, from, signal) {
  const identity = identify("eachSignal: the receiver", receiver);
  const filter = identifyFilter("eachSignal: from", from);
  const target = port.target(identity, filter, signalOrPattern("eachSignal", signal).channel);
  /** What the loop has yet to take, and the calls of `next` that wait; one of the two is empty. @type {Parameters<Settle>[]} */
  const outcomes = [];
  /** @type {Settle[]} */
  const takers = [];
  let ended = false;

  function end() {
    ended = true;
    bus.cancel(registration);
    for (const take of takers.splice(0)) take("cancelled");
  }

  const registration = port.forEachSignal(target, (...outcome) => {
    if (ended) return;
    if (outcome[0] === "cancelled") end();
    else if (takers.length > 0) takers.shift()?.(...outcome);
    else outcomes.push(outcome);
  });

  return {
    next: () =>
      new Promise((resolve, reject) => {
        /** @type {Settle} */
        const take = (outcome, value, sender, name) => {
          if (outcome === "heard") return resolve({ value: sendOf(value, sender, name), done: false });
          if (outcome !== "failed") return resolve({ value: undefined, done: true });
          end(); // `for await` does not call `return` after a rejection
          reject(value);
        };
        const waiting = outcomes.shift();
        if (waiting !== undefined) take(...waiting);
        else if (ended) take("cancelled");
        else takers.push(take);
      }),
    async return(value) {
      outcomes.length = 0;
      end();
      return { value, done: true };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** The stack of the last wait of the load that has not settled, or "". */
export const stackOfPendingWait = () =>
  waitsDuringLoad.findLast(({ registration }) => bus.active(registration))?.callSite.stack ?? "";

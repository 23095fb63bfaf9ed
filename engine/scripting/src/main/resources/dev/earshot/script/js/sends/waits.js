// Promises of a signal or a time. Java settles them, one at a time, when a frame's sends are done.
import { signalNamed } from "./channels.js";
import { check, checkOptions, rules } from "../shared/checks.js";
import { Cancelled, Timeout } from "../errors/failures.js";
import { warnOfExtra } from "../errors/extra-arguments.js";
import { bus, loop } from "../ports.js";
import { identify, identifyFilter } from "../values/identity.js";

/** The waits that began during loading, to name the line of an await that never ends. */
const waitsDuringLoad = /** @type {{ registration: import("../ports.js").Registration, callSite: Error }[]} */ ([]);

/**
 * @param {(settle: import("../ports.js").Settle) => import("../ports.js").Registration} begin throws here, not into the promise
 * @param {Timeout} [timeout] what running out of time rejects with; made early, so that its stack names the caller
 * @returns {Promise<any>}
 */
function promiseOf(begin, timeout) {
  /** @type {import("../ports.js").Settle} */
  let settle = () => {};
  let why = "the wait was cleared, or what it named was disconnected";
  const promise = new Promise((resolve, reject) => {
    settle = (outcome, value, sender) => {
      if (outcome === "heard") resolve(Object.defineProperty([...value], "sender", { value: sender }));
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
  return promiseOf((settle) => bus.waitForTime(identity, seconds, realTime, settle));
}

/** @param {object} receiver @param {object | 0} from @param {string} signal @param {unknown} [options] */
export function nextSignal(receiver, from, signal, options) {
  const identity = identify("nextSignal: the receiver", receiver);
  const filter = identifyFilter("nextSignal: from", from);
  const { timeout = Infinity, realTime = false } = checkOptions("nextSignal", options, SIGNAL_OPTIONS);
  const { channel } = signalNamed("nextSignal", signal);
  const error = timeout === Infinity ? undefined : new Timeout(`no ${JSON.stringify(signal)} within ${timeout} s`);
  return promiseOf((settle) => bus.waitForSignal(identity, filter, channel, timeout, realTime, settle), error);
}

/** The stack of the last wait of the load that has not settled, or "". */
export const stackOfPendingWait = () =>
  waitsDuringLoad.findLast(({ registration }) => bus.active(registration))?.callSite.stack ?? "";

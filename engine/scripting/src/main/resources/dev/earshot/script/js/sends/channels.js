// Signal names, and what is declared of them.
import { anyOf, check, checkOptions, rules } from "../common/checks.js";
import { Pattern } from "../common/selectors.js";
import { DecodeError } from "../codec/faults.js";
import { argumentCodec, codecOf } from "../values/messages.js";
import { bus, sends } from "../ports.js";
import { resolve, sendable, sendableFieldsType } from "../values/types.js";

/** A signal's receivers for one sender, in order. Its entries never change. */
export class Route {
  /** @param {Signal} signal @param {import("../common/walk.js").Entry[]} entries @param {boolean} reusable */
  constructor(signal, entries, reusable) {
    this.signal = signal;
    this.entries = entries;
    this.reusable = reusable;
    /** It is up to date while this is the signal's version. */
    this.version = -1;
  }
}

/** Stands for a route that Java must be asked for. */
export const NO_ROUTE = new Route(/** @type {any} */ (undefined), [], false);

const CALLS_BEFORE_SPECIALIZING = sends.callsBeforeSpecializing();

/** By signal. Each throws a TypeError for an answer that does not fit. @type {Map<string, (answer: unknown) => void>} */
export const answerChecks = new Map();

export class Signal {
  /** Throws a TypeError for a send that does not fit. @type {((args: unknown[]) => void) | undefined} */
  checkArgs = undefined;
  /** The senders that have routes of their own, if any do. @type {Map<object, Route> | undefined} */
  bySender = undefined;
  /** The route of all other senders. */
  fromAnyone = NO_ROUTE;
  /** Its own copy of the loop, once it is hot. @type {any} */
  walk = undefined;
  /** The sends that `walk` is for: multicasts with this count of arguments, or below -1 a question. */
  walkKey = -1;
  /** Goes up when the receivers of any sender change. */
  version = 0;
  coldCallsLeft = CALLS_BEFORE_SPECIALIZING;
  /** Whether Java shares its routes, so that scripts can begin its sends; known from their first. @type {boolean | undefined} */
  shared = undefined;
  /** @type {import("../ports.js").Channel} */
  channel = /** @type {any} */ (undefined);
  /** Of its `args`, if it has any. @type {any} */
  codec = undefined;
  sticky = false;
  /** While a pattern that matches it filters on a sender, Java gives the route of each send. */
  filteredByPattern = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.checkAnswer = answerChecks.get(name);
  }
}

/**
 * The signals that scripts have used. An object's lookup is faster than a Map's.
 * @type {Record<string, Signal | undefined>}
 */
export const signalsByName = Object.create(null);

/** Those used before `game.configure`. @type {Record<string, Signal | undefined>} */
const unchecked = Object.create(null);

/** The record that scripts have for a name, or else a new one. @param {string} name */
export const recordOf = (name) => signalsByName[name] ?? unchecked[name] ?? new Signal(name);

/** @param {string} call @param {unknown} name */
export function signalNamed(call, name) {
  return (typeof name === "string" ? signalsByName[name] : undefined) ?? firstUse(call, /** @type {string} */ (name));
}

/** What a subscription to a name or a pattern joins. @param {string} call @param {unknown} signal */
export const signalOrPattern = (call, signal) =>
  typeof signal === "object" && signal instanceof Pattern
    ? { channel: bus.matching(signal.text), sticky: true }
    : signalNamed(call, signal);

/** @param {string} call @param {string} name */
function firstUse(call, name) {
  const channel = bus.use(check(`${call}: the signal`, name, rules.name));
  const codec = argumentCodec(channel);
  const signal = recordOf(name);
  signal.channel = channel;
  signal.codec = codec;
  signal.checkArgs = codec && ((args) => codec.checkArguments(args));
  signal.sticky = bus.isSticky(channel);
  signalsByName[name] = signal;
  return signal;
}

/** Makes Java check each name again at its next use, since `strict` may have changed. */
export function recheckSignals() {
  for (const name in signalsByName) {
    unchecked[name] = recordOf(name);
    signalsByName[name] = undefined;
  }
}

/** @param {string} name */
export function forgetSignal(name) {
  delete signalsByName[name];
  delete unchecked[name];
}

const OPTIONS = {
  args: rules.object,
  answer: { allowed: "a type", test: () => true },
  sticky: rules.boolean,
  ordered: rules.boolean,
  from: anyOf("clients"),
  to: anyOf("clients", "player", "cluster"),
};

/** @param {string} name @param {unknown} [options] */
export function declareSignal(name, options) {
  check("declareSignal: the signal", name, rules.name);
  const { args, answer, sticky = false, ordered = false, from, to } = checkOptions("declareSignal", options, OPTIONS);
  if (args === undefined && (from ?? to) !== undefined) {
    throw new TypeError(`declareSignal: ${JSON.stringify(name)} has "${from ? "from" : "to"}", so it needs "args"`);
  }
  if (answer !== undefined && (sticky || ordered || to !== undefined)) {
    throw new TypeError(
      `declareSignal: ${JSON.stringify(name)} has "answer", so it cannot be sticky or ordered, or have "to"`,
    );
  }
  const what = `the answer to ${JSON.stringify(name)}`;
  const answerType = answer === undefined ? undefined : sendable(what, resolve(what, answer)).java;
  const answerCodec = answerType && codecOf(what, answerType);
  bus.declare(name, sticky, ordered, args === undefined ? null : sendableFieldsType(`args of ${name}`, args));
  if ((from ?? to) !== undefined) bus.declareNetworked(name, from !== undefined, to ?? "nowhere");
  if (answerType && answerCodec) {
    bus.declareAnswer(name, what, answerType);
    answerChecks.set(name, (given) => answerCodec.check(given));
  }
}

/** @param {string} name @param {unknown[]} args @returns {ArrayBuffer} */
export const encodeArguments = (name, args) => signalNamed("multicast", name).codec.encodeArguments(args).buffer;

/** Returns the arguments, or what is wrong with the bytes. @param {string} name @param {Uint8Array} bytes */
export function decodeArguments(name, bytes) {
  try {
    return signalNamed("multicast", name).codec.decodeArguments(bytes);
  } catch (thrown) {
    if (thrown instanceof DecodeError) return thrown.message;
    throw thrown;
  }
}

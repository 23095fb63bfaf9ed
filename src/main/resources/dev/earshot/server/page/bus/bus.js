// The page's own bus. It delivers by the rules of the server's, and knows nothing of the network.
import { questionHooks } from "/earshot/common/answers.js";
import { checkReceivable } from "/earshot/common/selectors.js";
import { check, checkOptions, declares, rules } from "/earshot/common/checks.js";
import { Entry, makeWalk } from "/earshot/common/walk.js";
import { nameOf, report } from "../failures.js";
import { duplicateOf, Listener, listenersNaming, routeOf } from "./subscriptions.js";

/** @typedef {{ sender: object, signal: string, route: Listener[], end: number, answers: unknown[] }} Send */

/**
 * @typedef {object} Verb
 * @property {ReturnType<typeof makeWalk<Send>>} walk
 * @property {(send: Send, walked: any) => any} done
 * @property {(args: unknown[]) => any} abandoned
 */

const MAX_DEPTH = 64;
const OPTIONS = { handler: rules.function, priority: rules.number, once: rules.boolean, owner: rules.object };

/** The sends under way, outermost first. @type {Send[]} */
const sends = [];
let abandoned = false;
/** For each sticky signal, each sender's last send. @type {Map<string, Map<object, { args: unknown[], order: number }>>} */
const sticky = new Map();
let stickySends = 0;
/** The entities and players that are gone permanently. @type {WeakSet<object>} */
const retired = new WeakSet();

/** @type {import("/earshot/common/walk.js").Hooks<Send>} */
const hooks = {
  resolve(once) {
    /** @type {Listener} */ (once).end();
    return new Entry(once.receiver, once.handler, 0);
  },
  returned(result, send, signal, receiver) {
    if (result instanceof Promise) result.catch((thrown) => reportFailure(thrown, send, signal, receiver));
    return false;
  },
  threw: reportFailure,
};
const answering = questionHooks(hooks, () => {}, stopSignal);

/** For each kind of send: its loop, and what it gives when that is done or abandoned. @type {Record<string, Verb>} */
const VERBS = {
  multicast: { walk: makeWalk(hooks), done: (send, calls) => calls, abandoned: () => 0 },
  ask: { walk: makeWalk(answering.ask), done: (send) => send.answers, abandoned: () => [] },
  adjust: { walk: makeWalk(answering.adjust), done: (send, value) => value, abandoned: (args) => args[0] },
  propose: {
    walk: makeWalk(answering.propose),
    done: (send) => send.end === send.route.length,
    abandoned: () => false,
  },
};

/** @param {unknown} thrown @param {Send} send @param {string} signal @param {object} receiver */
function reportFailure(thrown, { sender }, signal, receiver) {
  report(thrown, `${nameOf(receiver)} received ${JSON.stringify(signal)} from ${nameOf(sender)}`);
}

/** Calls the receivers, and returns how many. @param {object} sender @param {string} signal @param {unknown[]} args */
export function deliver(sender, signal, ...args) {
  if (!admitsSend()) return 0;
  const values = sticky.get(signal);
  if (!retired.has(sender)) values?.set(sender, { args, order: ++stickySends });
  return run(VERBS.multicast, sender, signal, routeOf(sender, signal), args);
}

/** Only this page's receivers hear a question. @param {string} verb */
const question =
  (verb) =>
  (/** @type {object} */ sender, /** @type {string} */ signal, /** @type {unknown[]} */ ...args) => {
    check(`${verb}: the sender`, sender, rules.object);
    check(`${verb}: the signal`, signal, rules.name);
    if (sticky.has(signal))
      throw new TypeError(`${verb}: ${JSON.stringify(signal)} is sticky; allowed: one that is not`);
    if (verb === "adjust" && args.length === 0) args = [undefined];
    return admitsSend() ? run(VERBS[verb], sender, signal, routeOf(sender, signal), args) : VERBS[verb].abandoned(args);
  };

export const ask = question("ask");
export const adjust = question("adjust");
export const propose = question("propose");

/** A send that is nested too deep abandons the outermost. */
function admitsSend() {
  if (sends.length >= MAX_DEPTH && !abandoned) {
    abandoned = true;
    for (const send of sends) send.end = 0;
    const chain = [...new Set(sends.map(({ signal }) => JSON.stringify(signal)))].join(", ");
    report(
      new RangeError(`sends are nested more than ${MAX_DEPTH} deep, through ${chain}; the outermost is abandoned`),
    );
  }
  return !abandoned;
}

/** @param {Verb} verb @param {object} sender @param {string} signal @param {Listener[]} route @param {unknown[]} args */
function run(verb, sender, signal, route, args) {
  const send = { sender, signal, route, end: 0, answers: [] };
  sends.push(send);
  try {
    const walked = verb.walk(send, route, 0, signal, args.length, args[0], args[1], args[2], args);
    return abandoned ? verb.abandoned(args) : verb.done(send, walked);
  } finally {
    sends.pop();
    if (sends.length === 0) abandoned = false;
  }
}

/** @param {any} receiver @param {object | 0} from @param {string} signal @param {unknown} [options] */
export function receive(receiver, from, signal, options) {
  check("receive: the receiver", receiver, rules.object);
  check("receive: from", from, rules.from);
  const given = typeof options === "function" ? { handler: options } : checkOptions("receive", options, OPTIONS);
  checkReceivable(signal, given.handler);
  const listener = new Listener(receiver, from, signal, given);
  if (listener.handler === undefined && (typeof receiver[signal] !== "function" || !declares(receiver, signal))) {
    const missing = `${nameOf(receiver)} has no method ${JSON.stringify(signal)}`;
    throw new TypeError(`receive: ${missing}; add one, or give a handler`);
  }
  const duplicate = duplicateOf(listener);
  if (duplicate !== undefined) return duplicate.handle;
  if (!listener.named.some((object) => retired.has(object))) {
    listener.begin();
    deliverStickyValues(listener);
  }
  return listener.handle;
}

/** @param {Listener} listener */
function deliverStickyValues(listener) {
  const { from, includes } = listener;
  const kept = [...sticky]
    .filter(([signal]) => listener.hears(signal))
    .flatMap(([signal, values]) =>
      (from === 0 ? [...values.keys()] : [from]).flatMap((sender) => {
        const value = values.get(sender);
        return value !== undefined && (includes?.(sender) ?? true) ? [{ signal, values, sender, value }] : [];
      }),
    );
  for (const { signal, values, sender, value } of kept.sort((a, b) => a.value.order - b.value.order)) {
    // A value that was replaced meanwhile is skipped, as the subscriber has heard the new one.
    if (values.get(sender) === value && listener.active && admitsSend()) {
      run(VERBS.multicast, sender, signal, [listener], value.args);
    }
  }
}

/** @param {object} object */
export function disconnect(object) {
  check("disconnect: the argument", object, rules.object);
  const stillListening = sends.flatMap((send) => send.route.filter((listener) => listener.lingering));
  for (const listener of [...listenersNaming(object), ...stillListening]) {
    if (listener.receiver === object || listener.owner === object) listener.end();
    else if (listener.active) listener.linger();
  }
  for (const values of sticky.values()) values.delete(object);
}

/** Disconnects a mirror permanently: a later subscription that names it starts out inactive. @param {object} mirror */
export function retire(mirror) {
  retired.add(mirror);
  disconnect(mirror);
}

export function currentSender() {
  return sends.at(-1)?.sender;
}

export function currentSignal() {
  return sends.at(-1)?.signal;
}

/** @param {string} signal @param {object} [sender] */
export function receivers(signal, sender) {
  check("receivers: the signal", signal, rules.name);
  if (sender !== undefined) check("receivers: the sender", sender, rules.object);
  return routeOf(sender, signal).map(({ receiver }) => receiver);
}

/** @param {object} sender @param {string} signal */
export function forget(sender, signal) {
  check("forget: the sender", sender, rules.object);
  sticky.get(check("forget: the signal", signal, rules.name))?.delete(sender);
}

export function stopSignal() {
  const send = sends.at(-1);
  if (send !== undefined) send.end = 0;
}

/** @param {string} signal */
export function makeSticky(signal) {
  if (!sticky.has(signal)) sticky.set(signal, new Map());
}

export function forgetStickySignals() {
  sticky.clear();
}

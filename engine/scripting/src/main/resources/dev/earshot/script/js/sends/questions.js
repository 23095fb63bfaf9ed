// The sends whose receivers answer. They take the routes, the stack and the loop that `multicast` takes.
import { badAnswer, questionHooks } from "../common/answers.js";
import { check, rules } from "../common/checks.js";
import * as loop from "../common/walk.js";
import { identityOf } from "../values/identity.js";
import { sends as port } from "../ports.js";
import * as channels from "./channels.js";
import { noInline } from "./no-inline.js";
import { arrayOf, coldWalk, entryFor, hooks as multicastHooks } from "./receivers.js";
import { routeFor } from "./routes.js";
import * as sendStack from "./send-stack.js";
import { HANDLER_SITE } from "./specialize.js";

/** @import { Route, Signal } from "./channels.js" */
/** @import { Hooks } from "../common/walk.js" */
/** @typedef {loop.Entry} Entry */
/** @typedef {sendStack.Send} Send */

// As in delivery.js, an import would be looked up anew at each use.
const { Entry, MAX_DIRECT_ARGS } = loop;
const { recordOf, signalNamed, signalsByName } = channels;
const { finishInJava, returnStackEarly, Send, sendAt, sends, stack: sharedStack, stopSignal } = sendStack;

/** @type {Hooks<Send>["resolve"]} */
function resolve(entry, send, signal, count, a, b, c, args) {
  if (entry.handler !== undefined) return multicastHooks.resolve(entry, send, signal, count, a, b, c, args);
  returnStackEarly();
  const reply = port.put(entry.receiver, send.depth, args ?? arrayOf(count, a, b, c));
  return Array.isArray(reply)
    ? new Entry(undefined, () => reply[0], HANDLER_SITE)
    : entryFor(reply, entry, send, signal, count, a, b, c, args);
}

/** @param {unknown} answer @param {Send} send */
function admit(answer, send) {
  if (send.signal.checkAnswer !== undefined) checkAnswer(send.signal.checkAnswer, answer);
  if (send.traced) port.answered(send.depth, [answer]);
}

/** @param {(answer: unknown) => void} declared @param {unknown} answer */
function checkAnswer(declared, answer) {
  try {
    declared(answer);
  } catch (thrown) {
    throw thrown instanceof TypeError ? badAnswer(thrown.message) : thrown;
  }
}

const hooks = questionHooks({ resolve, threw: multicastHooks.threw }, admit, stopSignal);

/** A literal at each call, so that the compiler drops the other verbs' branches. @typedef {keyof typeof hooks} Verb */

/** @param {Verb} verb @param {number} count */
const walkKey = (verb, count) => ~(count * 4 + (verb === "ask" ? 1 : verb === "adjust" ? 2 : 3));

/** @param {Verb} verb */
const coldWalkOf = (verb) => coldWalk(hooks[verb], (count) => walkKey(verb, count));
const coldWalks = { ask: coldWalkOf("ask"), adjust: coldWalkOf("adjust"), propose: coldWalkOf("propose") };

const { slice } = Array.prototype;

/** @param {object} sender @param {string} name @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function ask(sender, name, a, b, c) {
  const count = arguments.length - 2;
  return put("ask", sender, name, count, a, b, c, count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined);
}

/** @param {object} sender @param {string} name @param {unknown} value @param {unknown} [b] @param {unknown} [c] */
export function adjust(sender, name, value, b, c) {
  const count = arguments.length > 2 ? arguments.length - 2 : 1;
  return put(
    "adjust",
    sender,
    name,
    count,
    value,
    b,
    c,
    count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined,
  );
}

/** @param {object} sender @param {string} name @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function propose(sender, name, a, b, c) {
  const count = arguments.length - 2;
  return put("propose", sender, name, count, a, b, c, count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined);
}

/**
 * @param {Verb} verb @param {object} sender @param {string} name @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 */
function put(verb, sender, name, count, a, b, c, args) {
  if (typeof sender !== "object" || sender === null) check(`${verb}: the sender`, sender, rules.object);
  const signal = (typeof name === "string" ? signalsByName[name] : undefined) ?? signalNamed(verb, name);
  if (signal.checkArgs !== undefined) signal.checkArgs(args ?? arrayOf(count, a, b, c));

  const stack = sharedStack;
  const own = signal.bySender === undefined ? undefined : signal.bySender.get(sender);
  /** @type {Route | undefined} */
  let route = own === undefined ? signal.fromAnyone : own;
  if (route.version !== signal.version || stack.depth >= stack.limit) route = noInline(routeFor, signal, sender);

  let outcome;
  if (route === undefined) {
    outcome = noInline(putInJava, verb, signal, sender, count, a, b, c, args);
  } else {
    const depth = stack.depth + 1;
    const send = sends[depth];
    if (send.sender !== sender) send.sender = sender;
    if (send.signal !== signal) send.signal = signal;
    stack.depth = depth;
    try {
      outcome = walk(verb, send, route.entries, count, a, b, c, args);
    } finally {
      if (depth > stack.depthInJava) stack.depth = depth - 1;
      else if (!noInline(finishInJava, depth)) outcome = ifAbandoned(verb, a);
    }
  }
  return outcome;
}

/**
 * @param {Verb} verb @param {Send} send @param {Entry[]} entries @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 * @returns {any} what the verb gives
 */
function walk(verb, send, entries, count, a, b, c, args) {
  const { signal } = send;
  send.examined = send.traced || signal.checkAnswer !== undefined;
  if (verb === "ask") send.answers = [];
  const value =
    signal.walkKey === walkKey(verb, count)
      ? signal.walk(send, entries, 0, signal.name, count, a, b, c, args)
      : noInline(coldWalks[verb], send, entries, 0, signal, count, a, b, c, args);
  return verb === "adjust" ? value : verb === "ask" ? send.answers : send.end === entries.length;
}

/** @param {Verb} verb @param {unknown} value */
const ifAbandoned = (verb, value) => (verb === "adjust" ? value : verb === "ask" ? [] : false);

/**
 * Java opens the send, as it must when something watches, and this side still walks it.
 * @param {Verb} verb @param {Signal} signal @param {object} sender @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 */
function putInJava(verb, signal, sender, count, a, b, c, args) {
  let outcome;
  /** @param {Route} route @param {number} depth @param {boolean} traced */
  function walkOpened({ entries }, depth, traced) {
    const send = sendAt(depth);
    send.signal = signal;
    send.traced = traced;
    try {
      outcome = walk(verb, send, entries, count, a, b, c, args);
    } finally {
      send.traced = false;
    }
  }
  const all = args ?? arrayOf(count, a, b, c);
  return port.ask(verb, signal.channel, identityOf(sender), all, walkOpened) ? outcome : ifAbandoned(verb, a);
}

/**
 * Calls one listener for a question of Java's, and returns its answer. A veto stops the send instead.
 * @param {Entry} entry @param {Verb} verb @param {string} name @param {number} depth
 * @param {unknown[]} args
 */
export function answerJava(entry, verb, name, depth, args) {
  const send = new Send(depth);
  send.signal = recordOf(name);
  const { length, 0: a, 1: b, 2: c } = args;
  const called = entryFor(entry, entry, send, name, length, a, b, c, args);
  const outcome = walk(verb, send, [called], length, a, b, c, args);
  return verb === "ask" ? outcome[0] : verb === "adjust" && !Object.is(outcome, a) ? outcome : undefined;
}

// The sends whose receivers answer. They take the routes, the stack and the loop that `multicast` takes.
import { badAnswer, questionHooks } from "../shared/answers.js";
import { check, rules } from "../shared/checks.js";
import { Entry, MAX_DIRECT_ARGS } from "../shared/walk.js";
import { identityOf } from "../values/identity.js";
import { sends as port } from "../ports.js";
import * as channels from "./channels.js";
import { noInline } from "./no-inline.js";
import { arrayOf, coldWalk, entryFor, hooks as multicastHooks } from "./receivers.js";
import { routeFor } from "./routes.js";
import * as sendStack from "./send-stack.js";
import { HANDLER_SITE } from "./specialize.js";

/** @import { Route, Signal } from "./channels.js" */
/** @import { Hooks } from "../shared/walk.js" */
/** @typedef {sendStack.Send} Send */

// As in delivery.js, an import would be looked up anew at each use.
const { recordOf, signalNamed, signalsByName } = channels;
const { finishInJava, returnStackEarly, Send, sendAt, sends, stack, stopSignal } = sendStack;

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

class Verb {
  /** @param {keyof typeof hooks} name @param {1 | 2 | 3} id */
  constructor(name, id) {
    this.name = name;
    this.id = id;
    this.walkCold = coldWalk(hooks[name], (count) => walkKey(this, count));
  }
}

/** @param {Verb} verb @param {number} count */
const walkKey = (verb, count) => ~(count * 4 + verb.id);

const ASK = new Verb("ask", 1);
const ADJUST = new Verb("adjust", 2);
const PROPOSE = new Verb("propose", 3);
const VERBS = { ask: ASK, adjust: ADJUST, propose: PROPOSE };

const { slice } = Array.prototype;

/** @param {object} sender @param {string} name @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function ask(sender, name, a, b, c) {
  const count = arguments.length - 2;
  return put(ASK, sender, name, count, a, b, c, count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined);
}

/** @param {object} sender @param {string} name @param {unknown} value @param {unknown} [b] @param {unknown} [c] */
export function adjust(sender, name, value, b, c) {
  const count = arguments.length > 2 ? arguments.length - 2 : 1;
  return put(ADJUST, sender, name, count, value, b, c, count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined);
}

/** @param {object} sender @param {string} name @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function propose(sender, name, a, b, c) {
  const count = arguments.length - 2;
  return put(PROPOSE, sender, name, count, a, b, c, count > MAX_DIRECT_ARGS ? slice.call(arguments, 2) : undefined);
}

/**
 * @param {Verb} verb @param {object} sender @param {string} name @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 */
function put(verb, sender, name, count, a, b, c, args) {
  if (typeof sender !== "object" || sender === null) check(`${verb.name}: the sender`, sender, rules.object);
  const signal = (typeof name === "string" ? signalsByName[name] : undefined) ?? signalNamed(verb.name, name);
  if (signal.checkArgs !== undefined) signal.checkArgs(args ?? arrayOf(count, a, b, c));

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
  if (verb === ASK) send.answers = [];
  const value =
    signal.walkKey === walkKey(verb, count)
      ? signal.walk(send, entries, 0, signal.name, count, a, b, c, args)
      : noInline(verb.walkCold, send, entries, 0, signal, count, a, b, c, args);
  return verb === ADJUST ? value : verb === ASK ? send.answers : send.end === entries.length;
}

/** @param {Verb} verb @param {unknown} value */
const ifAbandoned = (verb, value) => (verb === ADJUST ? value : verb === ASK ? [] : false);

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
  return port.ask(verb.name, signal.channel, identityOf(sender), all, walkOpened) ? outcome : ifAbandoned(verb, a);
}

/**
 * Calls one listener for a question of Java's, and returns its answer. A veto stops the send instead.
 * @param {Entry} entry @param {keyof typeof VERBS} verbName @param {string} name @param {number} depth
 * @param {unknown[]} args
 */
export function answerJava(entry, verbName, name, depth, args) {
  const verb = VERBS[verbName];
  const send = new Send(depth);
  send.signal = recordOf(name);
  const { length, 0: a, 1: b, 2: c } = args;
  const called = entryFor(entry, entry, send, name, length, a, b, c, args);
  const outcome = walk(verb, send, [called], length, a, b, c, args);
  return verb === ASK ? outcome[0] : verb === ADJUST && !Object.is(outcome, a) ? outcome : undefined;
}

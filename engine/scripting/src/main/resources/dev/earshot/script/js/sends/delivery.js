// The two ways into the loop: a script's send, and one that Java has begun.
import { check, rules } from "../common/checks.js";
import * as walk from "../common/walk.js";
import { identityOf } from "../values/identity.js";
import { sends as port } from "../ports.js";
import * as channels from "./channels.js";
import { noInline } from "./no-inline.js";
import { arrayOf, walkCold } from "./receivers.js";
import { routeFor } from "./routes.js";
import * as sendStack from "./send-stack.js";

/** @import { Route, Signal } from "./channels.js" */

// An import is looked up anew at each use, which would cost a send more than its first receiver does.
const { signalNamed, signalsByName } = channels;
const { MAX_DIRECT_ARGS } = walk;
const { finishInJava, returnStackEarly, sendAt, sends, stack: sharedStack } = sendStack;

/** @param {object} sender @param {string} name @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function multicast(sender, name, a, b, c) {
  if (typeof sender !== "object" || sender === null) check("multicast: the sender", sender, rules.object);
  const signal = (typeof name === "string" ? signalsByName[name] : undefined) ?? signalNamed("multicast", name);
  const count = arguments.length - 2;
  let args;
  if (signal.checkArgs !== undefined || count > MAX_DIRECT_ARGS) {
    args = Array.prototype.slice.call(arguments, 2);
    signal.checkArgs?.(args);
  }

  const stack = sharedStack; // reading a local is free; reading a module's constant is not
  const bySender = signal.bySender;
  const own = bySender === undefined ? undefined : bySender.get(sender); // the interpreter leaves `?.` by an exception
  /** @type {Route | number} */
  let route = own === undefined ? signal.fromAnyone : own;
  if (route.version !== signal.version || stack.depth >= stack.limit) {
    route = noInline(askJava, signal, sender, count, a, b, c, args);
  }

  let calls;
  if (typeof route === "number") {
    calls = route;
  } else {
    const depth = stack.depth + 1;
    const send = sends[depth];
    if (send.sender !== sender) send.sender = sender;
    if (send.signal !== signal) send.signal = signal;
    stack.depth = depth;
    try {
      calls =
        signal.walkKey === count
          ? signal.walk(send, route.entries, 0, name, count, a, b, c, args)
          : noInline(walkCold, send, route.entries, 0, signal, count, a, b, c, args);
    } finally {
      if (depth > stack.depthInJava) stack.depth = depth - 1;
      else if (!noInline(finishInJava, depth)) calls = 0;
    }
  }
  return calls;
}

/**
 * Borrows the stack and returns the send's route. If the send must begin in Java, makes it there instead, and returns how
 * many receivers it called.
 * @param {Signal} signal @param {object} sender @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 */
function askJava(signal, sender, count, a, b, c, args) {
  return routeFor(signal, sender) ?? port.send(signal.channel, identityOf(sender), args ?? arrayOf(count, a, b, c));
}

/**
 * Walks a route from its `first` entry on, for the send that is on Java's stack at `depth`.
 * @param {Route} route @param {number} depth @param {number} first @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[]} [args]
 */
export function deliver({ signal, entries }, depth, first, count, a, b, c, args) {
  const send = sendAt(depth);
  send.beganInJava = true;
  try {
    const calls =
      signal.walkKey === count
        ? signal.walk(send, entries, first, signal.name, count, a, b, c, args)
        : noInline(walkCold, send, entries, first, signal, count, a, b, c, args);
    returnStackEarly();
    port.walked(depth, calls);
  } finally {
    send.beganInJava = false;
  }
}

/** @param {Route} route @param {number} depth @param {number} first @param {unknown[]} args */
export const deliverArray = (route, depth, first, args) =>
  deliver(route, depth, first, args.length, args[0], args[1], args[2], args);

// The ways into a send: from a script, and from Java. Java decides who hears it and in what order; walks.js makes the calls.
//
// Here and there, the usual case makes few calls and returns only at the end: the interpreter leaves a function early by
// a Java exception, which costs as much as several receivers.
import { apart } from "./apart.js";
import * as channels from "./channels.js";
import { check, rules } from "./checks.js";
import * as copies from "./copies.js";
import { identityOf } from "./identity.js";
import { cursor } from "./ports.js";
import * as state from "./walking.js";
import * as walks from "./walks.js";

/** @import { Copy, Entry } from "./copies.js" */

// An import is looked up anew at each use, which would cost a send more than its first receiver does.
const { signalNamed, used } = channels;
const { SPELT_OUT } = copies;
const { allowUpTo, walking } = state;
const { walkAlone, walkOpened } = walks;

const NEEDS_ARGUMENTS = -1;

/** @param {object} sender @param {string} signal @param {unknown} [a] @param {unknown} [b] @param {unknown} [c] */
export function multicast(sender, signal, a, b, c) {
  if (typeof sender !== "object" || sender === null) check("multicast: the sender", sender, rules.object);
  const known = (typeof signal === "string" ? used[signal] : undefined) ?? signalNamed("multicast", signal);
  const count = arguments.length - 2;
  let args;
  if (known.checkArgs !== undefined || count > SPELT_OUT) {
    args = Array.prototype.slice.call(arguments, 2);
    known.checkArgs?.(args);
  }
  const copy = known.copy;
  const now = walking;
  return copy !== undefined && now.level < now.ceiling
    ? walkAlone(copy, sender, count, a, b, c, args)
    : apart(askJava, known.channel, sender, count, a, b, c, args);
}

/**
 * @param {import("./ports.js").Channel} channel @param {object} sender @param {number} count
 * @param {unknown} a @param {unknown} b @param {unknown} c @param {unknown[] | undefined} args
 */
function askJava(channel, sender, count, a, b, c, args) {
  const identity = identityOf(sender);
  const { level, ceiling } = walking;
  walking.ceiling = 0;
  const answer = cursor.open(channel, identity, level + 1, walking.told === level);
  let called;
  if (typeof answer === "number") {
    called = answer === NEEDS_ARGUMENTS ? cursor.send(channel, identity, args ?? firstOf(count, a, b, c)) : answer;
  } else if (answer.isCopy) {
    if (level < ceiling) walking.ceiling = ceiling;
    else allowUpTo(cursor.ceiling());
    called = walkAlone(answer, sender, count, a, b, c, args);
  } else {
    called = walkOpened(answer, count, a, b, c, args);
  }
  return called;
}

/**
 * Calls no method that a game could have replaced, as it would then know when its sends are watched.
 * @param {number} count @param {unknown} a @param {unknown} b @param {unknown} c
 */
const firstOf = (count, a, b, c) => (count === 1 ? [a] : count === 2 ? [a, b] : count === 3 ? [a, b, c] : []);

/** Java's way in, with arguments that it does not pass one by one. @param {Entry | Copy} start @param {unknown[]} args */
export const deliverArray = (start, args) => walkOpened(start, args.length, args[0], args[1], args[2], args);

/** @param {string} signal @param {Copy | null} copy for all its sends from now on */
export function lend(signal, copy) {
  const known = used[signal];
  if (known !== undefined) known.copy = copy ?? undefined;
}

export function stopSignal() {
  cursor.stop();
}

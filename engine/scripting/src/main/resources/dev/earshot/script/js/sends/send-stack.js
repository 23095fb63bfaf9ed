// The scripts' view of the stack of sends, which Java's SendStack owns.
//
// Two calls into Java cost more than ten receivers, so scripts borrow the stack, and push and pop their own sends here.
// When Java needs it, they return it with those sends, and borrow it again for their next.
import { identityOf } from "../values/identity.js";
import { sends as port } from "../ports.js";

/** @import { Signal } from "./channels.js" */

/** As in SendPort. */
const ABANDONED = -2;
const MAX_DEPTH = port.maxDepth();

export const stack = {
  /** The depth of the innermost send. It is out of date while Java has the stack. */
  depth: 0,
  /** The sends down to this depth are on Java's stack, and any deeper ones only here. */
  depthInJava: 0,
  /** Scripts may begin a send by themselves while `depth` is below this. It is 0 while Java has the stack. */
  limit: 0,
};

/**
 * A send that scripts are walking. It keeps its references until the stack is returned, since storing a reference is the
 * costliest part of a short send. Unused, they hold a placeholder, because a comparison with `undefined` is slower.
 */
export class Send {
  /** @type {any} */
  sender = stack;
  /** @type {Signal} */
  signal = /** @type {any} */ (stack);
  end = 0;
  beganInJava = false;
  /** Whether a tracer is to be told of a question's answers. */
  traced = false;
  /** Whether they are traced or checked. */
  examined = false;
  /** @type {unknown[]} */
  answers = [];

  /** @param {number} depth */
  constructor(depth) {
    this.depth = depth;
  }
}

/** By depth, and used again by each send at that depth. */
export const sends = [new Send(0)];

/** @param {number} depth */
export function sendAt(depth) {
  while (sends.length <= depth) sends[sends.length] = new Send(sends.length);
  return sends[depth];
}

/** Whether scripts may begin a send by themselves, once they have borrowed the stack if need be. */
export function borrowStack() {
  return allowSends(stack.limit === 0 || stack.depth >= MAX_DEPTH ? takeOver(port.borrowStack()) : stack.depth);
}

/** @param {number} depth of Java's innermost send; negative if it keeps the stack */
function takeOver(depth) {
  if (depth >= 0) stack.depth = stack.depthInJava = depth;
  return depth;
}

/** @param {number} depth */
function allowSends(depth) {
  if (depth >= 0) {
    sendAt(depth + 1);
    stack.limit = sends.length <= MAX_DEPTH ? sends.length - 1 : MAX_DEPTH;
  }
  return depth >= 0;
}

/** Hands Java the sends that it does not know of. */
export function returnStack() {
  const first = stack.depthInJava + 1;
  stack.limit = 0;
  while (stack.depthInJava < stack.depth) {
    const { signal, sender, depth } = sends[stack.depthInJava + 1];
    port.adopt(signal.channel, identityOf(sender), depth);
    stack.depthInJava = depth;
  }
  for (let depth = first; depth < sends.length && sends[depth].sender !== stack; depth++) sends[depth].sender = stack;
  port.returned();
}

/** Before a call that is sure to need the stack. Java would ask for it, but calls from Java cost more than calls to it. */
export function returnStackEarly() {
  if (stack.limit > 0) returnStack();
}

/**
 * Ends the send at `depth`, which is on Java's stack. Returns false if it was abandoned.
 * @param {number} depth
 */
export function finishInJava(depth) {
  const answer = port.finish(depth);
  allowSends(takeOver(answer));
  return answer !== ABANDONED;
}

/** @param {number} depth */
export function stopSend(depth) {
  sendAt(depth).end = 0;
}

export function stopSignal() {
  if (stack.depth > stack.depthInJava) stopSend(stack.depth);
  else port.stop();
}

/** @returns {object | undefined} */
export const currentSender = () =>
  stack.depth > stack.depthInJava ? sends[stack.depth].sender : (port.sender() ?? undefined);

/** @returns {string | undefined} */
export const currentSignal = () =>
  stack.depth > stack.depthInJava ? sends[stack.depth].signal.name : (port.signal() ?? undefined);

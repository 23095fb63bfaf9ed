// What `ask`, `adjust` and `propose` do with a receiver's result, in the engine and in the page.

/** @import { Hooks, Walked } from "./walk.js" */

/** @typedef {Walked & { answers: unknown[], examined?: boolean }} Asked `answers` gathers those of an `ask` */

/**
 * @template {Asked} Send
 * @param {Pick<Hooks<Send>, "resolve" | "threw">} hooks
 * @param {(answer: unknown, send: Send) => void} admit sees each answer of a send that is `examined`, and refuses one by throwing
 * @param {() => void} stopSignal
 * @returns {Record<"ask" | "adjust" | "propose", Hooks<Send>>}
 */
export const questionHooks = ({ resolve, threw }, admit, stopSignal) => ({
  ask: {
    resolve,
    threw,
    returned(answer, send) {
      if (send.examined) admit(answer, send);
      send.answers[send.answers.length] = answer;
      return false;
    },
  },
  adjust: {
    resolve,
    threw,
    adjusts: true,
    returned(answer, send, signal) {
      if (typeof answer === "object" && answer instanceof Promise) throw cannotWait("adjust", signal);
      if (send.examined) admit(answer, send);
      return true;
    },
  },
  propose: {
    resolve,
    threw,
    returned(answer, send, signal) {
      if (typeof answer === "object" && answer instanceof Promise) throw cannotWait("propose", signal);
      if (send.examined) admit(answer, send);
      if (answer === false) stopSignal();
      return false;
    },
  },
});

/** @param {string} verb @param {string} signal */
const cannotWait = (verb, signal) =>
  badAnswer(
    `the answer to ${JSON.stringify(signal)} is a promise, which ${verb} cannot wait for; ` +
      "allowed: a receiver that is not async",
  );

/** It has no stack, which would lead to the asker. The report then names the receiver's line. @param {string} message */
export const badAnswer = (message) => Object.assign(new TypeError(message), { stack: "" });

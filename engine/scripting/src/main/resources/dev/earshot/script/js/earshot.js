// The module "earshot": all that game scripts may import. ../earshot.d.ts describes it.
import * as channels from "./sends/channels.js";
import * as components from "./entities/components.js";
import * as messages from "./values/messages.js";
import * as selectors from "./shared/selectors.js";
import * as subscriptions from "./sends/subscriptions.js";
import * as types from "./values/types.js";
import * as waits from "./sends/waits.js";
import { anyOf as sendersOf } from "./entities/entities.js";
import { taking } from "./errors/extra-arguments.js";

export { multicast } from "./sends/delivery.js";
export { adjust, ask, propose } from "./sends/questions.js";
export { destroy, entities, spawn } from "./entities/entities.js";
export { clock, game } from "./game.js";
export { host } from "./values/host.js";
export { disconnect, post, postAfter, receive } from "./sends/subscriptions.js";
export { oneOf } from "./values/types.js";
export { currentSender, currentSignal, stopSignal } from "./sends/send-stack.js";

export const declareSignal = taking(channels.declareSignal, 2, "a signal and one object of options");
export const defineComponent = taking(components.defineComponent, 3, "a name, a class and one object of options");
export const defineClientComponent = taking(components.defineClientComponent, 2, "a name and one object of options");
export const defineMessage = taking(messages.defineMessage, 2, "a name and one type, such as an object of fields");
export const multicastClear = taking(subscriptions.multicastClear, 0, "none, and ends everything; see disconnect");
export const observe = taking(subscriptions.observe, 2, "an owner and an observer, and no options");
export const matching = taking(selectors.matching, 1, "one pattern; receive once for each");
export const anyOf = taking(sendersOf, 1, "one class or component; receive once for each");
export const receivers = taking(subscriptions.receivers, 2, "a signal and a sender");
export const forget = taking(subscriptions.forget, 2, "a sender and one signal");
export const eachSignal = taking(waits.eachSignal, 3, "a receiver, a sender and a signal, and no options");
export const list = taking(types.list, 2, "a type and the greatest length");
export const optional = taking(types.optional, 1, "a type, and no default");
export const range = taking(types.range, 3, "min, max and step");
export const nextSignal = taking(waits.nextSignal, 4, "a receiver, a sender, a signal and one object of options");
export const wait = taking(waits.wait, 3, waits.WAIT_TAKES);

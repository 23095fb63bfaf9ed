// The module "earshot": all that game scripts may import. ../earshot.d.ts describes it.
export { declareSignal } from "./channels.js";
export { currentSender, multicast, stopSignal } from "./delivery.js";
export { game } from "./game.js";
export { host } from "./host.js";
export { disconnect, multicastClear, observe, post, postAfter, receive } from "./subscriptions.js";
export { nextSignal, wait } from "./waits.js";

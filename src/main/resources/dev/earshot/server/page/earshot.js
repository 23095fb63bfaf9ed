// The module "earshot", as the code in a game's client/ folder sees it. client.d.ts has its types.
export { currentSender, disconnect, receive, stopSignal } from "./bus.js";
export { drawnPlace, entities } from "./entities.js";
export { game } from "./game.js";
export { multicast } from "./outbox.js";
export { playSound } from "./sound.js";

// The module "earshot", as the code in a game's client/ folder sees it. client.d.ts has its types.
export {
  adjust,
  ask,
  currentSender,
  currentSignal,
  disconnect,
  forget,
  propose,
  receive,
  receivers,
  stopSignal,
} from "./bus/bus.js";
export { matching } from "/earshot/common/selectors.js";
export { anyOf, drawnPlace, entities } from "./state/entities.js";
export { game } from "./game.js";
export { multicast } from "./network/outbox.js";
export { playSound } from "./media/sound.js";

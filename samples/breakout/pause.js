// The pause menu's rules; client/main.js shows it. Input still arrives in a pause, so either player can end one.
import { currentSender, declareSignal, game, multicast, oneOf, optional, receive } from "earshot";

declareSignal("menuChosen", { from: "clients", args: { choice: oneOf("resume", "restart") } });
declareSignal("pauseChanged", { to: "clients", sticky: true, args: { by: optional("string") } });

/** A player's name, during a pause. @type {string | undefined} */
export let pausedBy;

/** @param {string | undefined} by */
export function setPausedBy(by) {
  pausedBy = by;
  game.paused = by !== undefined;
  multicast(game, "pauseChanged", by);
}

receive(game, 0, "key", (code, down) => {
  if (code === "Escape" && down) setPausedBy(game.paused ? undefined : currentSender().name);
});

receive(game, 0, "menuChosen", (choice) => {
  if (!game.paused) return;
  setPausedBy(undefined);
  if (choice === "restart") game.restart();
});

// The pause menu's rules; client/main.js shows it. Input still arrives in a pause, so either player can end one.
import { currentSender, declareSignal, game, multicast, oneOf, optional, receive } from "earshot";

declareSignal("menuChosen", { from: "clients", args: { choice: oneOf("resume", "restart") } });
declareSignal("pauseChanged", { to: "clients", sticky: true, args: { by: optional("string") } });

/** @param {boolean} paused */
function setPaused(paused) {
  game.paused = paused;
  multicast(game, "pauseChanged", paused ? currentSender().name : undefined);
}

receive(game, 0, "key", (code, down) => {
  if (code === "Escape" && down) setPaused(!game.paused);
});

receive(game, 0, "menuChosen", (choice) => {
  if (!game.paused) return;
  setPaused(false);
  if (choice === "restart") game.restart();
});

// Shows the pause menu, and tells the server what was chosen.
import { game, multicast, receive } from "earshot";

const menu = /** @type {HTMLDialogElement} */ (document.querySelector("#menu"));
const heading = /** @type {HTMLElement} */ (menu.querySelector("h2"));

receive(menu, game, "earshot:reset", () => menu.close());
receive(menu, game, "pauseChanged", (by) => {
  if (by === undefined) return menu.close();
  heading.textContent = `Paused by ${by}`;
  menu.show();
});

for (const button of menu.querySelectorAll("button")) {
  button.addEventListener("click", () => multicast(menu, "menuChosen", button.value));
}

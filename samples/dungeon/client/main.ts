// Shows the latest news over the field.
import { game, receive } from "earshot";

const banner: HTMLElement = document.body.appendChild(document.createElement("p"));
banner.style.cssText = "position: fixed; top: 0; width: 100%; text-align: center; color: white";

receive(banner, game, "news", (text: string) => (banner.textContent = text));

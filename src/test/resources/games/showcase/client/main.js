import { currentSender, game } from "earshot";

/** All that this page has heard, in words. @type {string[]} */
const heard = [];
Object.assign(globalThis, { heard });

for (const signal of ["start", "playerJoined", "playerLeft", "spawned", "destroyed", "note", "weather"]) {
  receive(heard, 0, signal, (/** @type {any} */ arg) => {
    const sender = currentSender();
    const who = sender === game ? "game" : (sender.name ?? sender.template);
    heard.push(`${who}: ${signal} ${arg?.name ?? arg ?? ""}`.trim());
  });
}
multicast({}, "dial", 7);

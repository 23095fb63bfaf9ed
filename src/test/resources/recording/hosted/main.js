// The game of version-2.rec, which holds this file's digest.
import { currentSender, declareSignal, game, host, receive } from "earshot";

const on = (signal, handler, from = 0) => receive({}, from, signal, handler);
const say = (...words) => console.log(game.frame, ...words);

declareSignal("weather", { sticky: true });
on("start", () => say("start"));
on("playerJoined", (player) => say(player.name, "joins"));
on("playerLeft", (player) => say(player.name, "leaves"));
on("key", (code) => say(currentSender().name, code));
on("spawned", () => say("crate at", currentSender().get("Position").x));
on("destroyed", () => say("crate gone"));
on("hit", (target, by, damage) => say(by.name, "hits", target.id, "for", damage), host.physics);
on("price", (price) => price * 2);
on("enter", () => false);
on("bell", (times) => say("bell", times, game.paused));
on("look", () => on("weather", (sky) => say("sky", sky)));

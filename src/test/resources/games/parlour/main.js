// A game that says all that it hears, and misbehaves when it is asked to.
import { currentSender, declareSignal, game } from "earshot";

game.configure({ title: "Parlour", maxPlayers: 4, rejoinSeconds: game.room === "brief" ? 0.3 : 600 });

declareSignal("say", { from: "clients", args: { text: "string" } });
declareSignal("do", { from: "clients", args: { what: "string", n: "u32" } });
declareSignal("said", { to: "clients", args: { who: "string", text: "string" } });
declareSignal("told", { to: "player", args: { text: "string" } });
declareSignal("news", { to: "cluster", args: { text: "string" } });

if (game.room === "unloadable") throw new Error("this room cannot load");
while (game.room === "hangs loading");

/** @typedef {import("earshot").Player} Player */

/** @type {Record<string, (player: Player, n: number) => void>} */
const deeds = {
  hang() {
    console.log("hanging");
    for (;;);
  },
  recurse() {
    try {
      deeds.recurse();
    } finally {
      deeds.recurse();
    }
  },
  throw() {
    throw new Error("thrown on request");
  },
  quit: () => game.quit(),
  kick: (player) => player.kick("as you wish"),
  roll: (player) => player.send("told", String(Math.random())),
  latency: (player) => player.send("told", `latency ${player.latency >= 1}`),
  large: (player, n) => player.send("told", "x".repeat(n)),
  stream: (player, n) => receive({}, game, "update", { owner: player, handler: () => deeds.large(player, n) }),
  count: (player, n) => player.send("told", `count ${(game.kept.count = (game.kept.count ?? 0) + n)}`),
  news(player, n) {
    for (let i = 0; i < n; i++) multicast(game, "news", `${i}`);
  },
};

const speaker = () => /** @type {Player} */ (currentSender());

receive({}, 0, "say", (text) => multicast(game, "said", speaker().name, text));
receive({}, 0, "do", (what, n) => deeds[what](speaker(), n));
receive({}, 0, "news", (text) => multicast(game, "said", speaker().name, text));
receive({}, game, "playerJoined", (player) => multicast(game, "said", player.name, "joined"));
receive({}, game, "playerLeft", (player) => {
  multicast(game, "said", player.name, "left");
  if (game.kept.count) game.kept.lastOut = player.name;
});

// The game of the soak. It is cheap to run, and each player has what a leak could hold on to: an entity, subscriptions,
// a timer and a sticky value.
import { declareSignal, game, postAfter, spawn, destroy } from "earshot";

game.configure({ frameRate: 20, maxPlayers: 32, messagesPerFrame: 16, rejoinSeconds: 3 });

declareSignal("bench:number", { args: { number: "i32" }, from: "clients", to: "player" });
declareSignal("tick", { args: { frame: "i32" }, to: "clients" });
declareSignal("arrived", { args: { name: "string" }, to: "clients", sticky: true });
declareSignal("pour", { args: { text: "string" }, from: "clients", to: "player" });

class Guest {
  /** @param {import("earshot").Player} player */
  constructor(player) {
    const position = spawn("mover", {}, { owner: player }).get("Position");
    const owner = player;
    let poured = "";
    receive(player, player, "bench:number", (number) => player.send("bench:number", number));
    receive(player, player, "pour", (text) => (poured = text));
    receive(this, game, "update", {
      owner,
      handler() {
        position.x = game.frame % 800;
        if (poured) player.send("pour", poured);
      },
    });
    postAfter(3600, player, "tired");
    multicast(player, "arrived", player.name);
  }
}

/** @type {import("earshot").Entity[]} */
const sparks = [];

receive({}, game, "playerJoined", (player) => {
  game.kept.visits = (game.kept.visits ?? 0) + 1;
  new Guest(player);
});
receive({}, game, "update", () => {
  multicast(game, "tick", game.frame);
  sparks.push(spawn("mover"));
  if (sparks.length > 10) sparks.splice(0, 1).forEach((spark) => destroy(spark));
  for (const spark of sparks) spark.get("Position").y += 3;
});

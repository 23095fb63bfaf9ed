// The rules of LocalPlayers.java. They would run unchanged for players in a browser.
import { declareSignal, game, receive } from "earshot";

declareSignal("cheered", { to: "player", args: { words: "string" } });

receive(game, game, "playerJoined", (player) => {
  receive(player, player, "key", (code, down) => {
    if (code !== "Space" || !down) return;
    console.log(`${player.name} jumps`);
    game.kept.jumps = (game.kept.jumps ?? 0) + 1;
    player.send("cheered", "Well done!");
  });
});

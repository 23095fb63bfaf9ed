import { game, receive, spawn } from "earshot";

receive(game, 0, "roundWon", (name) => {
  game.kept.champion = name;
});

receive(game, game, "start", () => {
  spawn("gem");
  if (game.kept.champion) console.log(`${game.kept.champion} won the last round`);
});

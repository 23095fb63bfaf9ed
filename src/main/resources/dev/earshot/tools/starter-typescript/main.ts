// Every player steers a hero with the arrow keys or WASD, and scores by picking up the coin.
import { currentSender, game, receive, spawn, type Player } from "earshot";
import "./signals.js";
import "./coin.js";
import "./hero.js";

const COLORS = ["#5b6470", "#1f6fd1", "#c9304f", "#1d8a4a", "#8445c9", "#b85c00"];

// With `strict`, a signal that is not declared is a mistake, both in the editor and when the game runs.
game.configure({ width: 800, height: 600, maxPlayers: COLORS.length, strict: true });

/** Puts out the coin, and gives each player a hero. */
class Arena {
  constructor() {
    receive(this, game, "start");
    receive(this, game, "playerJoined");
    receive(this, 0, "scoreUpdated"); // 0: from any sender
  }

  start() {
    spawn("coin");
  }

  playerJoined(player: Player) {
    const color = COLORS[player.id % COLORS.length];
    // As its owner, the player takes the hero along when leaving.
    spawn("hero", { Hero: { player }, Look: { color } }, { owner: player });
  }

  scoreUpdated(total: number) {
    console.log(`${currentSender().player.name} has ${total}`);
  }
}

new Arena();

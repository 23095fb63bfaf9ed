import { currentSender, game, multicast, receive, spawn, wait } from "earshot";

class Referee {
  constructor() {
    receive(this, 0, "scoreUpdated"); // 0: from any hero
  }

  /** @param {number} total */
  async scoreUpdated(total) {
    if (total < 50 || this.banner) return;
    const { name } = currentSender().player;
    this.banner = spawn("banner", { Label: { text: `${name} wins` } });
    multicast(this, "roundWon", name);
    await wait(this, 3);
    game.restart();
  }
}

new Referee();

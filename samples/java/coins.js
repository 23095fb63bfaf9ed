// The rules of Embedding.java, which sends `moved`, exposes `host.map` and shows the score.
import { game, host, multicast, receive } from "earshot";

class Coins {
  total = 0;

  constructor() {
    receive(this, 0, "moved");
    multicast(this, "scoreUpdated", this.total);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moved(x, y) {
    if (!host.map.hasCoin(x, y)) return;
    multicast(this, "scoreUpdated", (this.total += 100));
    if (this.total === 200) game.quit();
  }
}

new Coins();

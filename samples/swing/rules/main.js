// The rules of Catcher.java: move the basket with the arrow keys, and catch what falls. P pauses and R restarts.
import { defineComponent, destroy, entities, game, host, multicast, postAfter, receive, spawn } from "earshot";

/** @import { Entity, Player } from "earshot" */

game.configure({ title: "Catcher", width: 480, height: 360 });

class Basket {
  /** @type {Set<string>} */
  held = new Set();
  caught = 0;

  /**
   * @param {Entity} entity
   * @param {{ player: Player }} params
   */
  constructor(entity, { player }) {
    this.at = entity.get("Position");
    receive(this, player, "key");
    multicast(this, "scoreUpdated", 0);
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  key(code, down) {
    if (down) this.held.add(code);
    else this.held.delete(code);
    if (down && code === "KeyP") game.paused = !game.paused;
    if (down && code === "KeyR") game.restart();
  }

  /** @param {number} dt */
  update(dt) {
    const way = Number(this.held.has("ArrowRight")) - Number(this.held.has("ArrowLeft"));
    this.at.x = Math.max(0, Math.min(game.width, this.at.x + way * 300 * dt));
    for (const apple of entities("Falling")) {
      const { x, y } = apple.get("Position");
      if (Math.hypot(x - this.at.x, y - this.at.y) > 30) continue;
      destroy(apple);
      host.speaker.beep();
      multicast(this, "scoreUpdated", ++this.caught);
    }
  }
}

class Falling {
  /** @param {Entity} entity */
  constructor(entity) {
    this.entity = entity;
  }

  /** @param {number} dt */
  update(dt) {
    if ((this.entity.get("Position").y += 150 * dt) > game.height) destroy(this.entity);
  }
}

defineComponent("Basket", Basket, { params: { player: "object" } });
defineComponent("Falling", Falling);

receive(game, game, "playerJoined", (player) => spawn("basket", { Basket: { player } }, { owner: player }));
receive(game, game, "start", () => multicast(game, "appleRipe"));
receive(game, game, "appleRipe", () => {
  spawn("apple", { Position: { x: Math.random() * game.width } });
  postAfter(0.7, game, "appleRipe");
});

import { currentSender, defineComponent, game, receive, spawn } from "earshot";
/** @import { Entity, Player } from "earshot" */

/** The line at the top. It only listens. */
class Scoreboard {
  level = 0;
  lives = 0;
  /** @type {Map<Player, number>} */
  scores = new Map();

  /** @param {Entity} entity */
  constructor(entity) {
    this.label = entity.get("Label");
    receive(this, 0, "levelStarted", (level) => (this.level = level));
    receive(this, 0, "livesChanged", (lives) => (this.lives = lives));
    receive(this, 0, "scoreUpdated", (total) => this.scores.set(currentSender().player, total));
  }

  update() {
    const scores = game.players.map((player) => `${player.name} ${this.scores.get(player) ?? 0}`);
    this.label.text = [`Level ${this.level}`, `Lives ${this.lives}`, ...scores].join("      ");
  }
}

defineComponent("Scoreboard", Scoreboard);

// Ahead of the match, whose first signals it must hear.
receive(game, game, "start", { priority: 1, handler: () => spawn("scoreboard") });

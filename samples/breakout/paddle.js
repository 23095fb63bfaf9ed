import { defineComponent, game, multicast, receive } from "earshot";
/** @import { Entity, Player } from "earshot" */

/** Goes where its player's keys say, and keeps that player's score. */
export class Paddle {
  score = 0;
  /** @type {Set<string>} */
  held = new Set();

  /**
   * @param {Entity} entity
   * @param {{ player: Player, speed: number }} params
   */
  constructor(entity, { player, speed }) {
    this.entity = entity;
    this.player = player;
    this.speed = speed;
    entity.get("Label").text = player.name;
    receive(this, player, "key");
    receive(this, 0, "brickBroken");
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  key(code, down) {
    if (down) this.held.add(code);
    else this.held.delete(code);
    if (down && code === "Space" && !game.paused) multicast(this.entity, "serveAsked");
  }

  /**
   * @param {Entity} breaker
   * @param {number} points
   */
  brickBroken(breaker, points) {
    if (breaker === this.entity) multicast(this, "scoreUpdated", (this.score += points));
  }

  /** @param {number} dt */
  update(dt) {
    const at = this.entity.get("Position");
    const half = this.entity.get("Look").size / 2;
    const way = Number(this.held.has("ArrowRight")) - Number(this.held.has("ArrowLeft"));
    at.x = Math.min(Math.max(at.x + way * this.speed * dt, half), game.width - half);
  }
}

defineComponent("Paddle", Paddle, { params: { player: "object", speed: "f32" } });

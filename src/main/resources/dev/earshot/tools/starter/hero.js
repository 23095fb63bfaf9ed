import { defineComponent, game, multicast, receive } from "earshot";
/** @import { Entity, Player } from "earshot" */

/** Goes where its player's keys say, and keeps that player's score. */
export class Hero {
  score = 0;
  /** The keys that are down. @type {Set<string>} */
  held = new Set();

  /**
   * @param {Entity} entity
   * @param {{ player: Player, speed: number }} params
   */
  constructor(entity, { player, speed }) {
    this.player = player;
    this.speed = speed;
    this.position = entity.get("Position");
    this.label = entity.get("Label");
    receive(this, player, "key"); // this player's keys, and nobody else's
    receive(this, 0, "coinTaken");
    this.showScore();
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  key(code, down) {
    if (down) this.held.add(code);
    else this.held.delete(code);
  }

  /**
   * @param {Hero} taker
   * @param {number} points
   */
  coinTaken(taker, points) {
    if (taker !== this) return;
    this.score += points;
    this.showScore();
    multicast(this, "scoreUpdated", this.score);
  }

  /** @param {number} dt seconds since the last frame */
  update(dt) {
    const { position } = this;
    const right = this.holds("ArrowRight", "KeyD") - this.holds("ArrowLeft", "KeyA");
    const down = this.holds("ArrowDown", "KeyS") - this.holds("ArrowUp", "KeyW");
    position.x = Math.min(Math.max(position.x + right * this.speed * dt, 0), game.width);
    position.y = Math.min(Math.max(position.y + down * this.speed * dt, 0), game.height);
  }

  /** 1 if any of the keys is down, else 0. @param {...string} codes */
  holds(...codes) {
    return codes.some((code) => this.held.has(code)) ? 1 : 0;
  }

  showScore() {
    this.label.text = `${this.player.name}: ${this.score}`;
  }
}

defineComponent("Hero", Hero, { params: { player: "object", speed: "f32" } });

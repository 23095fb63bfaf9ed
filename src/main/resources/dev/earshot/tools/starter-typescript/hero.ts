import { defineComponent, game, multicast, receive, type Entity, type Params, type Player } from "earshot";

/** Goes where its player's keys say, and keeps that player's score. */
export class Hero {
  readonly player: Player;
  score = 0;
  private readonly speed: number;
  /** The keys that are down. */
  private readonly held = new Set<string>();

  constructor(
    private readonly entity: Entity,
    { player, speed }: Params["Hero"],
  ) {
    this.player = player;
    this.speed = speed;
    receive(this, player, "key"); // this player's keys, and nobody else's
    receive(this, 0, "coinTaken");
    this.showScore();
  }

  key(code: string, down: boolean) {
    if (down) this.held.add(code);
    else this.held.delete(code);
  }

  coinTaken(taker: Hero, points: number) {
    if (taker !== this) return;
    this.score += points;
    this.showScore();
    multicast(this, "scoreUpdated", this.score);
  }

  /** `dt` is the seconds since the last frame. */
  update(dt: number) {
    const position = this.entity.get("Position");
    const right = this.holds("ArrowRight", "KeyD") - this.holds("ArrowLeft", "KeyA");
    const down = this.holds("ArrowDown", "KeyS") - this.holds("ArrowUp", "KeyW");
    position.x = Math.min(Math.max(position.x + right * this.speed * dt, 0), game.width);
    position.y = Math.min(Math.max(position.y + down * this.speed * dt, 0), game.height);
  }

  /** 1 if any of the keys is down, else 0. */
  private holds(...codes: string[]) {
    return codes.some((code) => this.held.has(code)) ? 1 : 0;
  }

  private showScore() {
    this.entity.get("Label").text = `${this.player.name}: ${this.score}`;
  }
}

defineComponent("Hero", Hero, { params: { player: "object", speed: "f32" } });

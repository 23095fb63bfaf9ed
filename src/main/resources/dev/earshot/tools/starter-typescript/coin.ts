import { defineComponent, entities, game, multicast, type Entity, type Params, type Position } from "earshot";

const MARGIN = 40;

/** Tells everyone when a hero has come within reach, and then turns up somewhere else. */
export class Coin {
  private readonly position: Position;

  constructor(
    entity: Entity,
    private readonly params: Params["Coin"],
  ) {
    this.position = entity.get("Position");
  }

  update() {
    const taker = entities("Hero").find((hero) => this.reaches(hero.get("Position")));
    if (taker === undefined) return;
    this.position.x = MARGIN + Math.random() * (game.width - 2 * MARGIN);
    this.position.y = MARGIN + Math.random() * (game.height - 2 * MARGIN);
    multicast(this, "coinTaken", taker.get("Hero"), this.params.points);
  }

  private reaches({ x, y }: Position) {
    return Math.hypot(x - this.position.x, y - this.position.y) <= this.params.reach;
  }
}

defineComponent("Coin", Coin, { params: { points: "u16", reach: "f32" } });

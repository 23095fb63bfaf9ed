import { defineComponent, destroy, entities, type Entity, multicast, type Player, receive } from "earshot";
import type { Walker } from "./physics.js";
import { rules } from "./rules.js";

export class Hero {
  readonly walker: Walker;
  private readonly held = new Set<string>();

  constructor(entity: Entity, { player }: { player: Player }) {
    this.walker = entity.get("Walker");
    receive(this, player, "key");
  }

  key(code: string, down: boolean): void {
    if (down) this.held.add(code);
    else this.held.delete(code);
  }

  update(): void {
    const along = (less: string, more: string) => Number(this.held.has(more)) - Number(this.held.has(less));
    this.walker.head({ x: along("ArrowLeft", "ArrowRight"), y: along("ArrowUp", "ArrowDown") }, rules.heroSpeed);
    for (const coin of entities("Coin")) {
      if (!this.walker.isNear(coin.get("Position"))) continue;
      destroy(coin);
      multicast(this, "coinTaken");
    }
  }
}

defineComponent("Hero", Hero, { params: { player: "object" } });

import { receive, type Entity, type Params } from "earshot";

export class Hero {
  score = 0;
  position;
  motto: string | null;

  constructor(entity: Entity, params: Params["Hero"]) {
    this.position = entity.get("Position");
    this.motto = params.motto;
    receive(this, entity, "hit");
    receive(this, 0, "price", { priority: 1 });
  }

  hit(damage: number) {
    this.score -= damage;
  }

  price(gold: number, item: string) {
    if (item === "sword") return gold / 2;
  }
}

export default class Door {
  open = false;
}

class Lamp {
  lit = true;
}

export { Lamp as Light };

// matter-js keeps whoever walks out of the walls.
import { defineComponent, type Entity, game, receive } from "earshot";
import { Bodies, Body, Composite, Engine } from "matter-js";
import { placesOf, type Point, Tile, TILE } from "./map.js";

const engine = Engine.create({ gravity: { x: 0, y: 0 } });
for (const { x, y } of placesOf(Tile.Wall)) {
  Composite.add(engine.world, Bodies.rectangle(x, y, TILE, TILE, { isStatic: true }));
}
receive(engine, game, "update", (dt: number) => Engine.update(engine, dt * 1000));

export class Walker {
  readonly position: Point;
  private readonly body: Body;

  constructor(entity: Entity) {
    this.position = entity.get("Position");
    this.body = Bodies.circle(this.position.x, this.position.y, TILE / 4, { friction: 0 });
    Composite.add(engine.world, this.body);
    receive(this, entity, "destroyed", () => Composite.remove(engine.world, this.body));
  }

  /** `speed` is in pixels a frame. */
  head({ x, y }: Point, speed: number): void {
    const scale = speed / (Math.hypot(x, y) || 1);
    Body.setVelocity(this.body, { x: x * scale, y: y * scale });
  }

  isNear({ x, y }: Point): boolean {
    return Math.hypot(x - this.position.x, y - this.position.y) < TILE * 0.6;
  }

  update(): void {
    this.position.x = this.body.position.x;
    this.position.y = this.body.position.y;
  }
}

defineComponent("Walker", Walker);

// tsc refuses each line that has a comment at its end, with those words in its message.
import { adjust, anyOf, ask, defineComponent, eachSignal, entities, game, multicast, nextSignal } from "earshot";
import { post, postAfter, propose, receive, spawn, type Entity, type Player } from "earshot";
import { collect, sendAs } from "earshot/test";

declare const player: Player, entity: Entity;

multicast(game, "hti", 5, "cut"); // '"hti"' is not assignable to parameter of type 'keyof Signals'
post(game, "hti"); // '"hti"'
postAfter(1, game, "hti"); // '"hti"'
ask(game, "hti"); // '"hti"'
adjust(game, "hti", 1); // '"hti"'
propose(game, "hti"); // '"hti"'
receive(game, 0, "hti"); // '"hti"' is not assignable
receive(game, 0, "hti", () => {}); // '"hti"'
nextSignal(game, 0, "hti"); // '"hti"'
eachSignal(game, 0, "hti"); // '"hti"'
collect("hti"); // '"hti"'
player.send("hit", 5, "cut"); // '"hit"' is not assignable to parameter of type '"said"'
sendAs(player, "said", "hello"); // '"said"' is not assignable

multicast(game, "hit", "five", "cut"); // 'string' is not assignable to parameter of type 'number'
multicast(game, "hit", 5, "cutt"); // '"cutt"' is not assignable
multicast(game, "hit", 5); // Expected 4 arguments, but got 3
multicast(game, "hit", 5, "cut", 1); // Expected 4 arguments, but got 5
multicast(game, "met", 5); // parameter of type 'Hero'
multicast(game, "stored", 1, new Uint8Array(), []); // 'bigint
multicast(game, "built", { a: { kind: "gap" } }); // 'a' does not exist in type 'Map<string,
multicast(game, "built", new Map([["a", { kind: "circle" as const }]])); // 'r' is missing
post(game, "move", { x: 1 }); // 'y' is missing
postAfter(1, game, "said", 5); // parameter of type 'string'
ask(game, "price", 10, 5); // parameter of type 'string'
adjust(game, "price", "ten", "sword"); // parameter of type 'number'
adjust(game, "price", 10, 5); // parameter of type 'string'
adjust(game, "greeting", 5); // parameter of type 'string'
propose(game, "mayOpen", 5); // parameter of type 'string'
player.send("said", 5); // parameter of type 'string'
sendAs(player, "move", 5); // parameter of type '{ x: number; y: number; }'

ask(game, "price", 10, "sword")[0].length; // 'length' does not exist on type 'number'
adjust(game, "price", 10, "sword").length; // 'length' does not exist on type 'number'
(await nextSignal(game, 0, "hit"))[0].length; // 'length' does not exist on type 'number'
for await (const [damage] of eachSignal(game, 0, "hit")) damage.length; // 'length' does not exist on type 'number'
collect("hit")[0][0].length; // 'length' does not exist on type 'number'

export class Hud {
  constructor() {
    receive(this, 0, "said"); // Property 'said' is missing in type 'Hud'
    receive(this, 0, "said", { once: true }); // Property 'said' is missing in type 'Hud'
    receive(this, 0, "hit"); // Types of parameters 'kind' and 'kind' are incompatible
    receive(this, game, "update"); // Types of parameters 'dt' and 'dt' are incompatible
    receive(this, 0, "price"); // Type 'string' is not assignable to type 'number | void'
    receive(this, 0, "hit", (damage: string) => {}); // Types of parameters 'damage' and 'damage' are incompatible
    receive(this, 0, "hit", { handler(damage: string) {} }); // Types of parameters 'damage' and 'damage'
    receive(this, 0, "mayOpen", () => "yes"); // is not assignable to type 'boolean | void'
    receive(this, 0, "mayOpen", async () => true); // 'Promise<boolean>' is not assignable
    receive(this, 0, "start", { handler() {}, priorty: 1 }); // 'priorty' does not exist
  }

  hit(damage: number, kind: "cut") {}

  update(dt: string) {}

  price() {
    return "free";
  }
}

spawn("heor"); // '"heor"' is not assignable
spawn("thing"); // '"thing"' is not assignable
spawn("hero", { Herro: {} }); // Did you mean to write 'Hero'?
spawn("hero", { Health: { maxhealth: 1 } }); // 'Health' does not exist
spawn("hero", { Hero: { sped: 1 } }); // Did you mean to write 'speed'?
spawn("hero", { Hero: { speed: "fast" } }); // 'string' is not assignable to type 'number'
spawn("hero", { Hero: { speed: null } }); // 'null' is not assignable
spawn("hero", { Door: { open: true } }); // 'true' is not assignable
entity.get("Herro"); // '"Herro"' is not assignable
entity.get("Glow"); // '"Glow"' is not assignable
entity.get("Hero").scroe; // 'scroe' does not exist on type 'Hero'
entity.visit("Herro", () => {}); // '"Herro"' is not assignable
entities("Herro"); // '"Herro"' is not assignable
entities("Hero", "Dor"); // '"Dor"' is not assignable
anyOf("Herro"); // '"Herro"' is not assignable

declare const Slow: new (entity: Entity, params: { sped: number }) => object;
defineComponent("Hero", Slow); // Property 'sped' is missing

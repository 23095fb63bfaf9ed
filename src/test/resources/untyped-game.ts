// Ways to use the API that must compile for as long as a game has no earshot-game.d.ts.
import { adjust, ask, defineComponent, entities, game, host, multicast, nextSignal, post, receive } from "earshot";
import { spawn, type Components, type Entity, type Handler, type Player, type ReceiveOptions } from "earshot";
import { collect, sendAs, type Send } from "earshot/test";

declare module "earshot" {
  interface Components {
    Hero: { score: number };
  }
}
declare const player: Player, entity: Entity, anything: unknown[];

multicast({}, "hti", "five");
multicast(game, "update", "not a number");
multicast.call(undefined, game, "hit", 1);
multicast.bind(undefined, game)("hit", 1);
receive({}, 0, "start");
receive<object>({}, 0, "start", undefined);
receive({ total: 0 }, game, "update", function (text: string) {
  this.total += text.length;
});
player.send("anything", ...anything);
sendAs(player, "anything", 1);
spawn("anything", { Any: { thing: 1 } });
entity.get("Anything").at.all;
entity.visit("Health", (health) => health.anything);
["Hero"].flatMap(entities)[0].id;
["a"].map((name) => spawn(name));
host.anything.at.all;
defineComponent("Hero", class {});
adjust<number>(game, "price", 1).toFixed();
ask(game, "price")[0].anything;
(await nextSignal(game, 0, "update"))[3].anything;
export const sends: Send[] = collect("update");

export const send: (sender: object, signal: string, ...args: unknown[]) => number = multicast;
export const mock: typeof multicast = (_sender: object, signal: string) => signal.length;
export const traced: typeof receive = (receiver, from, signal, options) => receive(receiver, from, signal, options);
export const forward = (...args: Parameters<typeof receive>) => receive(...args);
export const later = (...args: Parameters<typeof post>) => post(...args);
export const fake: Pick<Player, "send"> = { send: (signal) => signal.length };

export function generic<R extends object, S extends string, A extends unknown[]>(receiver: R, signal: S, args: A) {
  const handler: Handler<R> = () => 1;
  const options: ReceiveOptions<R> = { handler };
  receive(receiver, 0, signal, options);
  multicast(receiver, signal, ...args);
  spawn(signal, { [signal]: {} });
  return entity.get(signal).anything;
}

export const component = <N extends keyof Components>(name: N): Components[N] => entity.get(name);

// Take the coins with the arrow keys; each may wake the guard. Run `npm install` in this folder first.
import { declareSignal, defineComponent, entities, game, multicast, type Player, receive, spawn } from "earshot";
import "./guard.js";
import "./hero.js";
import { placesOf, randomPlaces, size, Tile } from "./map.js";
import "./physics.js";
import { rules } from "./rules.js";

game.configure({ title: "Dungeon", maxPlayers: 1, ...size });
defineComponent("Coin", class {});
declareSignal("news", { to: "clients", sticky: true, args: { text: "string" } });

class Dungeon {
  constructor(private readonly coins: number) {
    for (const signal of ["start", "playerJoined", "moodChanged", "coinTaken", "caught"]) receive(this, 0, signal);
  }

  start(): void {
    for (const place of placesOf(Tile.Wall)) spawn("wall", { Position: { ...place } });
    for (const place of randomPlaces(this.coins)) spawn("coin", { Position: { ...place } });
    for (const place of placesOf(Tile.Guard)) spawn("guard", { Position: { ...place } });
  }

  playerJoined(player: Player): void {
    spawn("hero", { Position: { ...placesOf(Tile.Hero)[0] }, Hero: { player } }, { owner: player });
  }

  moodChanged(mood: string): void {
    multicast(game, "news", `The guard is ${mood}`);
  }

  coinTaken(): void {
    if (entities("Coin").length === 0) multicast(game, "news", "You have all the coins");
  }

  caught(): void {
    game.restart();
  }
}

new Dungeon(rules.coins);

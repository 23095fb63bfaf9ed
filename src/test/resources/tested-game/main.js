// A game for the tests of `earshot test`.
import { currentSender, declareSignal, game, postAfter, range, wait } from "earshot";

game.configure({ maxPlayers: 2, messagesPerFrame: 4 });
declareSignal("throttle", { args: { power: range(0, 1, 0.25) }, from: "clients" });
declareSignal("secret", { args: { word: "string" }, to: "player" });
declareSignal("weather", { sticky: true });

/** @type {string[]} */
export const events = [];
export const firstRandom = Math.random();

/** @param {string} text */
const note = (text) => events.push(`${game.frame} ${text}`);

const world = {
  start() {
    multicast(world, "weather", "rain");
  },
  async countdown() {
    postAfter(2 / 60, world, "rang");
    receive(world, game, "update", () => note("update"));
    await wait(world, 2 / 60);
    note("resumed");
  },
  rang: () => note("rang"),
  /** @param {string} code @param {boolean} down */
  key: (code, down) => note(`${currentSender().name} ${code} ${down}`),
  /** @param {import("earshot").Player} player */
  playerJoined: (player) => player.send("secret", `for ${player.name}`),
  explode() {
    console.log("about to explode");
    throw new Error("boom");
  },
};
for (const signal of Object.keys(world)) receive(world, 0, signal);

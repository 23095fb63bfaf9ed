// A scene reads from top to bottom: each await gives the frames back to the game until something happens.
import { game, nextSignal, postAfter, receive, wait } from "earshot";

const hero = {};
const say = (/** @type {string} */ line) => console.log(`${game.time} s: ${line}`);

class Ferryman {
  constructor() {
    receive(this, game, "start");
  }

  async start() {
    say("A boat comes out of the fog.");
    await wait(this, 2);
    say("The ferryman holds out his hand.");
    const [coins] = await nextSignal(this, hero, "paid");
    say(`He bites each of the ${coins} coins.`);
    try {
      await nextSignal(this, hero, "boarded", { timeout: 10 });
      say("You cross together.");
    } catch (error) {
      if (!(error instanceof Error && error.name === "Timeout")) throw error;
      say("He leaves without you.");
    }
  }
}

new Ferryman();
postAfter(5, hero, "paid", 3);
// expect: 0 s: A boat comes out of the fog.
// expect: 2 s: The ferryman holds out his hand.
// expect: 5 s: He bites each of the 3 coins.
// expect: 15 s: He leaves without you.

// A sticky signal hands its last value to each new receiver, so a button made late still starts out right.
import { declareSignal, multicast, receive } from "earshot";

declareSignal("goldChanged", { sticky: true });

class BuyButton {
  /**
   * @param {object} purse
   * @param {string} item
   * @param {number} price
   */
  constructor(purse, item, price) {
    this.item = item;
    this.price = price;
    receive(this, purse, "goldChanged"); // last, because it calls goldChanged at once
  }

  /** @param {number} gold */
  goldChanged(gold) {
    console.log(`${this.item}: ${gold >= this.price ? "enabled" : "greyed out"}`);
  }
}

const purse = {};
multicast(purse, "goldChanged", 30);

new BuyButton(purse, "rope", 10); // expect: rope: enabled
new BuyButton(purse, "lantern", 50); // expect: lantern: greyed out

multicast(purse, "goldChanged", 80);
// expect: rope: enabled
// expect: lantern: enabled

// A receiver names the sender it wants to hear, or 0 to hear them all.
import { currentSender, multicast, receive } from "earshot";

class Door {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  open() {
    multicast(this, "opened");
  }
}

const kitchen = new Door("kitchen");
const vault = new Door("vault");

const logbook = { opened: () => console.log(`${/** @type {Door} */ (currentSender()).name} opened`) };
const alarm = { opened: () => console.log("ALARM") };
receive(logbook, 0, "opened");
receive(alarm, vault, "opened");

kitchen.open();
// expect: kitchen opened
vault.open();
// expect: vault opened
// expect: ALARM

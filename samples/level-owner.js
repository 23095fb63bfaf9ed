// Subscriptions that name an owner end with it, so unloading a level takes one call.
import { disconnect, multicast, receive } from "earshot";

const sky = {};
const cave = {};
const hero = {
  thunder: () => console.log("the hero looks up"),
  drip: () => console.log("the hero gets wet"),
};

receive(hero, 0, "thunder");
receive(hero, 0, "drip", { owner: cave });

multicast(sky, "drip"); // expect: the hero gets wet
disconnect(cave);
console.log(multicast(sky, "drip")); // expect: 0
multicast(sky, "thunder"); // expect: the hero looks up

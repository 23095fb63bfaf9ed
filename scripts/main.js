// Starfall: ships hold the bottom of the screen against waves of baddies, and pick up the friendlies among them.
import { declareSignal, game } from "earshot";
import "./baddie.js";
import "./drift.js";
import "./friendly.js";
import "./power-up.js";
import "./ship.js";
import "./shot.js";
import { Campaign } from "./campaign.js";
import { Collisions } from "./collisions.js";
import { HEIGHT, WIDTH } from "./field.js";
import { Hud } from "./hud.js";
import { Narrator } from "./narrator.js";

game.configure({ id: "starfall", title: "Starfall", width: WIDTH, height: HEIGHT });

// Whoever starts to follow a level learns at once how things stand.
declareSignal("levelChanged", { sticky: true });

new Campaign(["Vega", "Rigel"]);
new Collisions();
new Narrator(new Hud());

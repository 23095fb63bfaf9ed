// Starfall: up to four ships hold the sky against waves of baddies, and pick up the friendlies among them.
import { game } from "earshot";
import "./signals.js";
import "./components.js";
import { Campaign } from "./campaign.js";
import { Collisions } from "./collisions.js";
import { Demo } from "./demo.js";
import { Effects } from "./effects.js";
import { HEIGHT, WIDTH } from "./field.js";
import { Hangar, SEATS } from "./hangar.js";
import { HighScores } from "./high-scores.js";
import { SlowMotion } from "./slow-motion.js";

game.configure({ id: "starfall", title: "Starfall", width: WIDTH, height: HEIGHT, maxPlayers: SEATS.length });

new Hangar();
new Campaign();
new Collisions();
new Effects();
new SlowMotion();
new HighScores();
new Demo(["Vega", "Rigel"], 2);

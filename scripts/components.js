// Every component that the templates name.
import "./baddie.js";
import "./collisions.js";
import "./drift.js";
import "./friendly.js";
import "./power-up.js";
import "./seat.js";
import "./shield.js";
import "./ship.js";
import "./shot.js";

// Breakout for one or two, who share their lives. Arrows move, Space serves, and Escape opens the pause menu.
// args: --frames 60
import { game } from "earshot";
import "./ball.js";
import "./brick.js";
import "./match.js";
import "./paddle.js";
import "./pause.js";
import "./power-ups.js";
import "./scoreboard.js";

game.configure({ title: "Breakout", maxPlayers: 2 });

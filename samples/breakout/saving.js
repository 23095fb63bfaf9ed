// A match outlasts its server: under `serve --keep` it goes on after a restart, and in a cluster at another server.
import { clock, entities, game, receive, restore, snapshot, wait } from "earshot";
import { beginMatch } from "./match.js";
import { pausedBy, setPausedBy } from "./pause.js";

const SECONDS_TO_GET_READY = 2;

receive(game, game, "earshot:closing", () => {
  if (entities("Paddle").length > 0) game.kept.match = { entities: snapshot(), pausedBy };
});

receive(game, game, "start", async () => {
  const { match } = game.kept;
  delete game.kept.match; // so that a restart begins a new one
  try {
    if (match) restore(match.entities);
  } finally {
    // Also if a later version of the game cannot use what was saved.
    if (entities().length === 0) beginMatch();
  }
  if (!match) return;
  setPausedBy(match.pausedBy);
  clock.scale = 0;
  await wait(game, SECONDS_TO_GET_READY, { realTime: true });
  clock.scale = 1;
});

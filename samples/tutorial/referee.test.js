import { entities, game, multicast } from "earshot";
import { assert, collect, join, test, untilEnd } from "earshot/test";

test("the first to 50 points wins, and a new round begins", async () => {
  await join("Ann");
  const wins = collect("roundWon");

  multicast(game, "coinTaken", entities("Hero")[0].get("Hero"), 50);

  assert.equal(wins, [["Ann"]]);
  assert.equal(game.kept.champion, "Ann");
  assert.equal(await untilEnd(), { how: "restart" });
});

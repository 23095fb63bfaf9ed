// A hit slows the game down for two seconds. The fuse burns in game time, so it takes longer.
import { clock, game, postAfter, wait } from "earshot";

game.configure({ frameRate: 10 });

const bomb = {};
const fuse = postAfter(1, bomb, "bang");
receive(bomb, bomb, "bang", () => console.log(`bang at ${game.time} s, in frame ${game.frame}`));

const camera = {
  async hit() {
    clock.scale = 0.25;
    await wait(this, 2, { realTime: true });
    clock.scale = 1;
    console.log(`frame ${game.frame}: ${fuse.remaining} s of fuse left`);
  },
};
receive(camera, 0, "hit");
multicast({}, "hit");
// expect: frame 20: 0.5 s of fuse left
// expect: bang at 1 s, in frame 25

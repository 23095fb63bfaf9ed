// Takes the script's steps of a random program; RealRun takes Java's.
import * as earshot from "earshot";
import { Foe, stepsOn } from "./steps.js";

const { declareSignal, host } = earshot;

declareSignal("ordered", { ordered: true });
declareSignal("sticky", { sticky: true });
declareSignal("stickyOrdered", { sticky: true, ordered: true });

const take = stepsOn(earshot, host.test.mingle([new Foe(), Object.freeze({})]), host);
for (const step of host.test.whileLoading()) (step.inScript ? take : host.test.take)(step);

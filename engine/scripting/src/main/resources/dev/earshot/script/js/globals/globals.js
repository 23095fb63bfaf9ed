// Sets up the globals that scripts share with browsers. A script may overwrite any of them.
import { clearTimeout, now, queueMicrotask, setInterval, setTimeout } from "./timers.js";
import { EPOCH, replace } from "../determinism.js";

const performance = { now, timeOrigin: EPOCH };
replace(globalThis, {
  setTimeout,
  setInterval,
  clearTimeout,
  clearInterval: clearTimeout,
  queueMicrotask,
  performance,
});

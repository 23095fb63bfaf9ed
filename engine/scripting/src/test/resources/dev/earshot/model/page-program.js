// Runs random programs on the page's bus, whose files PageBusTest puts beside this one.
import { host } from "earshot";
import * as page from "./page/bus/bus.js";
import { kindOf, matching } from "./engine/common/selectors.js";
import { Foe, stepsOn } from "./steps.js";

globalThis.document = { baseURI: "nowhere" };
globalThis.reportError = (error) => console.log(error.message);

page.makeSticky("sticky");
for (let steps; (steps = host.test.nextProgram()).length > 0;) {
  const objects = [{}, Object.freeze(new Foe()), {}, () => {}];
  steps.forEach(stepsOn({ ...page, multicast: page.deliver, matching, anyOf: kindOf }, objects, host));
  objects.forEach(page.disconnect);
}

// Starts the page: the game's own code first, so that it hears everything, then a name, then the connection.
import { Connection } from "./network/connection.js";
import { multicast, receive } from "./earshot.js";
import { Keys } from "./input/keys.js";
import { chooseName } from "./ui/name-prompt.js";
import { noteLoaded } from "./network/outbox.js";
import { element } from "./ui/panels.js";
import { Pointer } from "./input/pointer.js";
import { showPageErrors } from "./ui/problems.js";
import { settings } from "./settings.js";
import { animate, Stage } from "./media/stage.js";

Object.assign(globalThis, { multicast, receive });
await loadStyles();
if (settings.play) {
  showPageErrors();
  import(new URL("inspector/launcher.js", import.meta.url).href);
}

const container = document.getElementById("earshot-stage");
const stage = container ? new Stage(container) : undefined;
if (stage) new Pointer(stage);
new Keys(stage !== undefined);
animate(stage);

if (settings.hasMain) await import(new URL("main.js", document.baseURI).href).catch(reportError);
noteLoaded();
new Connection(await chooseName()).open();

function loadStyles() {
  const link = element("link", { rel: "stylesheet", href: new URL("page.css", import.meta.url).href });
  document.head.prepend(link);
  return new Promise((settle) => (link.onload = link.onerror = settle));
}

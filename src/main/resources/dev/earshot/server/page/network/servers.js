// The game's other servers, for when this page's own is gone.
import { settings } from "../settings.js";

const TIMEOUT_MS = 2000;

let others = settings.servers;

/** @param {string[]} addresses */
export function setOtherServers(addresses) {
  others = addresses;
}

/** The room's page on a server that takes players, unless the page's own address still leads to one. */
export async function findRoomElsewhere() {
  for (const { address, ready } of others.map((address) => ({ address, ready: isReady(address) }))) {
    if (!(await ready)) continue;
    // Asked last, since it may be this page's own network that has only just come back.
    if (await isReady(location.origin)) return undefined;
    return new URL(settings.socket.replace(/\/socket$/, ""), address).href;
  }
  return undefined;
}

/**
 * By loading an image: a `fetch` from another origin could not tell success from a proxy's error.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
function isReady(address) {
  return new Promise((answer) => {
    const image = new Image();
    image.onload = () => answer(true);
    image.onerror = () => answer(false);
    image.src = new URL(`/earshot/ready.svg?${Math.random()}`, address).href;
    setTimeout(() => {
      image.removeAttribute("src");
      answer(false);
    }, TIMEOUT_MS);
  });
}

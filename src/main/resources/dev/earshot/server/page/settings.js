/**
 * What the server wrote into the page. `socket` is a path, and `play` is false under `serve`.
 * @type {{ room: string, socket: string, title: string, ownPage: boolean, hasMain: boolean, play: boolean }}
 */
export const settings = JSON.parse(document.getElementById("earshot-settings")?.textContent ?? "");

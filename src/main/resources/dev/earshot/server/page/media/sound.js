import { check, checkOptions, rules } from "/earshot/common/checks.js";
import { report } from "../failures.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

/** @param {string} url relative to client/ @param {unknown} [options] */
export function playSound(url, options) {
  check("playSound: the URL", url, rules.name);
  const { volume = 1 } = checkOptions("playSound", options, { volume: rules.nonNegative });
  // Until the first key or click a browser holds sounds back, and would then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  play((audio ??= new AudioContext()), url, volume).catch((cause) => {
    report(new Error(`playSound: ${JSON.stringify(url)} is not a sound in client/`, { cause }));
  });
}

/** @param {AudioContext} audio @param {string} url @param {number} gain */
async function play(audio, url, gain) {
  if (audio.state !== "running") void audio.resume();
  if (!sounds.has(url)) sounds.set(url, load(audio, url));
  const source = new AudioBufferSourceNode(audio, { buffer: await sounds.get(url) });
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start();
}

/** @param {AudioContext} audio @param {string} url */
async function load(audio, url) {
  return audio.decodeAudioData(await (await fetch(url)).arrayBuffer());
}

const RATE = 22_050;

/**
 * Makes a sound that glides through some pitches as it dies away.
 * @param {{ seconds: number, pitches: number[], volume: number, noise?: number }} recipe `noise` is a share, up to 1
 * @returns {string} the URL of a WAV file
 */
export function synthesize({ seconds, pitches, volume, noise = 0 }) {
  const samples = new Int16Array(Math.floor(seconds * RATE));
  let cycles = 0;
  let hiss = 0;
  for (let i = 0; i < samples.length; i++) {
    const done = i / samples.length;
    const along = done * (pitches.length - 1);
    const [from, to] = pitches.slice(Math.floor(along));
    const pitch = from + (to - from) * (along % 1);
    cycles += pitch / RATE;
    if (Math.random() < (8 * pitch) / RATE) hiss = 2 * Math.random() - 1;
    const triangle = 4 * Math.abs((cycles % 1) - 0.5) - 1;
    samples[i] = 0x7fff * volume * (1 - done) ** 1.5 * (triangle * (1 - noise) + hiss * noise);
  }
  return URL.createObjectURL(wav(samples));
}

/** @param {Int16Array<ArrayBuffer>} samples */
function wav(samples) {
  const u32 = (/** @type {number[]} */ ...values) => new Uint32Array(values);
  const u16 = (/** @type {number[]} */ ...values) => new Uint16Array(values);
  const format = ["fmt ", u32(16), u16(1, 1), u32(RATE, 2 * RATE), u16(2, 16)]; // PCM, mono, 16 bits
  const data = ["data", u32(samples.byteLength), samples];
  return new Blob(["RIFF", u32(36 + samples.byteLength), "WAVE", ...format, ...data], { type: "audio/wav" });
}

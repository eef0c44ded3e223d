// The beeper: one voice, where a new cue cuts off the last.

const SAMPLE_RATE = 48_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBufferSourceNode | undefined} */
let voice;

/** A browser is silent until it is called from a key or a tap. */
export function allowSound() {
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

/** @param {Float32Array} samples */
export function beep(samples) {
  if (context?.state !== "running" || samples.length === 0) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  voice?.stop();
  voice = new AudioBufferSourceNode(context, { buffer });
  voice.connect(context.destination);
  voice.start();
}

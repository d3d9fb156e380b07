// synthio's notes as Web Audio oscillators. vm/sound.py says what each voice is doing.

const LOUDNESS = 3; // a board's levels are set for its amplifier
const SMOOTH = 0.003; // seconds: the time constant that keeps a change of level from clicking

/**
 * @typedef {object} Voice
 * @property {OscillatorNode} oscillator
 * @property {GainNode} envelope
 * @property {GainNode} amplitude
 */

/** @type {{context: AudioContext, output: GainNode} | undefined} */
let audio;
/** @type {Map<number, Voice>} */
const voices = new Map();
/** @type {Map<number, string>} each voice's waveform, which may be set before there is sound */
const waveOf = new Map();
/** @type {Map<number, [number, number]>} and its pitch and amplitude */
const noteOf = new Map();
/** @type {Map<string, PeriodicWave>} */
const waves = new Map();
let muted = false;
let paused = false;

/** Call it at every press: a browser allows sound only after one. */
export function wake() {
  if (!audio) {
    const context = new AudioContext();
    const output = new GainNode(context, { gain: LOUDNESS });
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
    output.connect(limiter).connect(context.destination);
    audio = { context, output };
  }
  apply();
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  apply();
}

/** @param {boolean} value */
export function setPaused(value) {
  paused = value;
  apply();
}

function apply() {
  if (!audio) return;
  audio.output.gain.setTargetAtTime(muted ? 0 : LOUDNESS, audio.context.currentTime, SMOOTH);
  if (paused) audio.context.suspend();
  else audio.context.resume();
}

/** Forget every voice, as the end of a VM does. */
export function silence() {
  for (const voice of voices.values()) voice.oscillator.stop();
  for (const map of [voices, waveOf, noteOf]) map.clear();
}

/**
 * @param {number} number
 * @param {number} attack in seconds
 * @param {number} decay in seconds
 * @param {number} peak
 * @param {number} held
 */
export function press(number, attack, decay, peak, held) {
  if (!audio) return;
  const level = hold(voices.get(number) ?? addVoice(number, audio.context, audio.output));
  const top = audio.context.currentTime + attack + SMOOTH;
  level.linearRampToValueAtTime(peak, top);
  level.linearRampToValueAtTime(held, top + decay + SMOOTH);
}

/**
 * @param {number} number
 * @param {number} seconds
 */
export function release(number, seconds) {
  const voice = voices.get(number);
  if (audio && voice) {
    hold(voice).linearRampToValueAtTime(0, audio.context.currentTime + seconds + SMOOTH);
  }
}

/**
 * @param {number} number
 * @param {number} hertz
 * @param {number} amplitude
 */
export function setNote(number, hertz, amplitude) {
  noteOf.set(number, [hertz, amplitude]);
  const voice = voices.get(number);
  if (!voice) return;
  voice.oscillator.frequency.value = hertz;
  voice.amplitude.gain.setTargetAtTime(amplitude / 2, voice.amplitude.context.currentTime, SMOOTH);
}

/**
 * @param {number} number
 * @param {string} samples of one period, in JSON
 */
export function setWave(number, samples) {
  waveOf.set(number, samples);
  const oscillator = voices.get(number)?.oscillator;
  if (!oscillator) return;
  const wave = waves.get(samples) ?? periodicWave(oscillator.context, JSON.parse(samples));
  waves.set(samples, wave);
  oscillator.setPeriodicWave(wave);
}

/**
 * @param {number} number
 * @param {AudioContext} context
 * @param {AudioNode} output
 */
function addVoice(number, context, output) {
  const voice = {
    oscillator: new OscillatorNode(context),
    envelope: new GainNode(context, { gain: 0 }),
    amplitude: new GainNode(context, { gain: 0 }),
  };
  voice.oscillator.connect(voice.envelope).connect(voice.amplitude).connect(output);
  voice.oscillator.start();
  voices.set(number, voice);
  setWave(number, waveOf.get(number) ?? "[0]");
  setNote(number, ...(noteOf.get(number) ?? [0, 0]));
  return voice;
}

/**
 * Stop a voice's envelope where it is now, and return its level.
 * @param {Voice} voice
 */
function hold({ envelope }) {
  const { value } = envelope.gain;
  const now = envelope.context.currentTime;
  return envelope.gain.cancelScheduledValues(now).setValueAtTime(value, now);
}

/**
 * synthio holds each sample until the next, so this is the Fourier series of a staircase.
 * @param {BaseAudioContext} context
 * @param {number[]} samples
 */
function periodicWave(context, samples) {
  const real = new Float32Array(256);
  const imag = new Float32Array(256);
  samples.forEach((sample, index) => {
    const rise = (sample - samples[(index || samples.length) - 1]) / 32768;
    for (let harmonic = 1; harmonic < real.length; harmonic++) {
      const angle = (2 * Math.PI * harmonic * index) / samples.length;
      real[harmonic] -= (rise * Math.sin(angle)) / (Math.PI * harmonic);
      imag[harmonic] += (rise * Math.cos(angle)) / (Math.PI * harmonic);
    }
  });
  return new PeriodicWave(context, { real, imag, disableNormalization: true });
}

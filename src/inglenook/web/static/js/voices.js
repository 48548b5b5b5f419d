// The table's sounds: wood and soft bells, all in D so that two together agree.
// Each is given the node to play into, and the time at which to start.

const [A3, D4, F4, A4, D5, F_SHARP5, A5, D6] = [220, 293.66, 349.23, 440, 587.33, 739.99, 880, 1174.66];

/**
 * A timbre lists its partials: a multiple of the pitch, and how loud that is.
 * @typedef {[number, number][]} Timbre
 * @type {Record<string, Timbre>}
 */
const { BELL, MARIMBA, HORN } = {
  BELL: [[1, 1], [2, 0.3], [3, 0.1]],
  MARIMBA: [[1, 1], [4, 0.12]],
  HORN: [[1, 1], [2, 0.6], [3, 0.35], [4, 0.15]],
};

/**
 * A little more or less, so that no two knocks are alike.
 * @param {number} value
 */
const about = (value) => value * (0.88 + 0.24 * Math.random());

/**
 * What is played into this swells without a click, and dies away.
 * @param {AudioNode} out @param {number} at @param {number} level @param {number} length
 */
function struck(out, at, level, length, attack = 0.002) {
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(level, at + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0002, at + length);
  envelope.connect(out);
  return envelope;
}

/** @param {AudioNode} out @param {number} at @param {number} frequency @param {number} length */
function tone(out, at, frequency, length) {
  const oscillator = new OscillatorNode(out.context, { frequency });
  oscillator.connect(out);
  oscillator.start(at);
  oscillator.stop(at + length);
  return oscillator;
}

/**
 * Its higher partials die first.
 * @param {AudioNode} out @param {number} at @param {number} pitch
 * @param {{timbre: Timbre, level: number, length: number}} voice
 */
function note(out, at, pitch, { timbre, level, length }) {
  for (const [multiple, share] of timbre) {
    const rings = length / Math.sqrt(multiple);
    tone(struck(out, at, level * share, rings, 0.008), at, pitch * multiple, rings);
  }
}

/**
 * A burst of noise round one frequency.
 * @param {AudioNode} out @param {number} at @param {number} frequency @param {number} level @param {number} length
 */
function knock(out, at, frequency, level, length) {
  const { context } = out;
  const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
  buffer.getChannelData(0).forEach((_silent, place, samples) => (samples[place] = 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 2 }))
    .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 2 * frequency }))
    .connect(struck(out, at, level, length));
  noise.start(at);
}

/**
 * A die strikes a wooden table, with a `force` of up to 1.
 * @param {AudioNode} out @param {number} at
 */
export function clack(out, at, force = 1) {
  knock(out, at, about(2100), 0.55 * force, 0.08);
  tone(struck(out, at, 0.1 * force, 0.07), at, about(1250), 0.07);
  tone(struck(out, at, 0.19 * force, 0.14), at, about(420), 0.14);
}

/** @type {Record<string, (out: AudioNode, at: number) => void>} */
export const VOICES = {
  /** The knocks carry it on a phone, whose speaker has no bass. */
  blow(out, at) {
    const thud = tone(struck(out, at, 0.2, 0.4, 0.004), at, 190, 0.4);
    thud.frequency.setValueAtTime(about(190), at);
    thud.frequency.exponentialRampToValueAtTime(70, at + 0.22);
    tone(struck(out, at, 0.16, 0.2), at, about(350), 0.2);
    knock(out, at, about(560), 1.3, 0.35);
    knock(out, at, about(1300), 0.5, 0.1);
  },
  turn(out, at) {
    note(out, at, A4, { timbre: MARIMBA, level: 0.17, length: 0.6 });
    note(out, at + 0.13, D5, { timbre: MARIMBA, level: 0.19, length: 0.9 });
  },
  triumph(out, at) {
    note(out, at, D4, { timbre: HORN, level: 0.08, length: 1.6 });
    [D5, F_SHARP5, A5, D6].forEach((pitch, step) => {
      note(out, at + 0.075 * step, pitch, { timbre: BELL, level: 0.12, length: 1 + 0.2 * step });
    });
  },
  rescue(out, at) {
    note(out, at, A4, { timbre: BELL, level: 0.13, length: 0.7 });
    for (const pitch of [D4, D5, F_SHARP5]) note(out, at + 0.16, pitch, { timbre: BELL, level: 0.09, length: 1.5 });
    note(out, at + 0.32, A5, { timbre: BELL, level: 0.1, length: 1.4 });
  },
  doom(out, at) {
    [A4, F4].forEach((pitch, step) => note(out, at + 0.17 * step, pitch, { timbre: HORN, level: 0.11, length: 0.7 }));
    for (const pitch of [D4, A3]) note(out, at + 0.36, pitch, { timbre: HORN, level: 0.1, length: 1.5 });
  },
};

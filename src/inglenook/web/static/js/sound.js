// Whether this device makes sounds, and which. A browser allows none until its page has been touched.
import { onArrival } from "./arrivals.js";
import { keep, recall } from "./device.js";
import { find } from "./page.js";
import { BOUNCES, isCalm, throwing } from "./throws.js";
import { clack, VOICES } from "./voices.js";

/** @typedef {import("./arrivals.js").Arrival} Arrival */

const LEAST_FIRST = ["", "blow", "doom", "triumph", "rescue", "turn"];

const hint = find("#sound-hint");
/** Only the shared screen has a hint, and it has no switch. */
const isOn = () => Boolean(hint) || recall("sound") === true;

/** @type {AudioContext | undefined} */
let audio;

/** Phones also stop the sound when they sleep, and the next tap brings it back. */
async function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  await audio.resume();
  hint?.remove();
}

/**
 * Returns the time at which the last die lies still. Dice that do not tumble knock once.
 * @param {AudioNode} out @param {number} at @param {number} beats
 */
function roll(out, at, beats) {
  if (!beats) return at;
  if (isCalm()) {
    clack(out, at);
    return at + 0.1;
  }
  const length = throwing(beats) / 1000;
  const bounces = beats > 3 ? BOUNCES.slice(0, 1) : BOUNCES;
  for (let beat = 0; beat < beats; beat++) {
    bounces.forEach((share, bounce) => clack(out, at + ((beat + share) * length) / beats, 0.62 ** bounce));
  }
  return at + length;
}

/**
 * Of all that came at once, only this is heard.
 * @param {Arrival[]} arrivals
 */
function weightiest(arrivals) {
  const weight = (/** @type {Arrival} */ each) => 2 * LEAST_FIRST.indexOf(each.sound) + Math.sign(each.public_beats);
  return arrivals.reduce((most, each) => (weight(each) >= weight(most) ? each : most));
}

onArrival((arrivals) => {
  if (!isOn() || audio?.state !== "running" || find("#paused")) return;
  const { public_beats, sound } = weightiest(arrivals);
  const landed = roll(audio.destination, audio.currentTime + 0.01, public_beats);
  if (sound) VOICES[sound](audio.destination, landed);
});

const theSwitch = () => /** @type {HTMLInputElement | null} */ (find("#sound"));

addEventListener("change", async ({ target }) => {
  if (target !== theSwitch()) return;
  keep("sound", theSwitch()?.checked);
  await wake();
  if (audio && isOn()) VOICES.turn(audio.destination, audio.currentTime + 0.05);
});

document.addEventListener("shown", () => {
  const shown = theSwitch();
  if (shown) shown.checked = isOn();
});
for (const touch of ["click", "keydown"]) addEventListener(touch, wake);

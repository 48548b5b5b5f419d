// Bringing notes in. A vault is too large to wait in the outbox, and its sender watches it go.
import { busyWith } from "./busy.js";
import { caughtUp } from "./live.js";
import { newKey } from "./outbox.js";
import { find, stamp } from "./page.js";
import { pause, request } from "./request.js";
import { wording } from "./status.js";

/** @typedef {{files: File[], overwrite: boolean, key: string}} Sending */

const LOOK_MS = 400;
const NEVER_NOTES = /\/\.(git|trash)\//;

/** @type {Sending | null} */
let last = null;
let isUnderWay = false;
/**
 * Makes the card that says how things stand.
 * @type {(() => HTMLElement) | null}
 */
let card = null;

/** The GM may look at something else meanwhile, and come back. */
function show(next = card) {
  card = next;
  if (card) find("#bringing")?.replaceChildren(card());
}

/** @param {number} share @param {string} [text] */
function progress(share, text) {
  const shown = stamp("notes-under-way");
  const bar = /** @type {HTMLProgressElement} */ (find("progress", shown));
  find("[data-part=text]", shown).textContent = text ?? bar.dataset.sending ?? "";
  bar.value = share;
  return shown;
}

/** @param {{text: string, seq: number, added: number, updated: number, kept: number, left_out: Record<string, string>[]}} said */
function report({ text, seq, added, updated, kept, left_out: leftOut }) {
  const shown = stamp("notes-brought", { text });
  Object.assign(find("[data-undo]", shown), { hidden: !added && !updated }).dataset.send = JSON.stringify({ type: "undo", entry: seq });
  find("[data-again]", shown).hidden = !kept;
  const list = Object.assign(find(".left-out", shown), { hidden: !leftOut.length });
  for (const { file, reason } of leftOut) list.append(stamp("a-file-left-out", { file, reason }));
  return shown;
}

/** @param {string} [reason] */
function failure(reason) {
  const shown = stamp("notes-not-brought");
  const said = find("p", shown);
  said.textContent = reason ?? said.dataset.unanswered ?? "";
  return shown;
}

/**
 * One file goes as it is, and several as a form, each named by its path.
 * @param {File[]} files
 */
function bodyOf(files) {
  const folder = files[0].webkitRelativePath.split("/")[0];
  if (!folder && files.length === 1) return { name: files[0].name, body: files[0] };
  const body = new FormData();
  for (const file of files) body.append("file", file, file.webkitRelativePath || file.name);
  return { name: folder, body };
}

/** @param {string} url */
async function watch(url) {
  while (isUnderWay) {
    const answer = await request(`${url}-import`);
    const said = answer?.status === 200 && JSON.parse(answer.text);
    if (isUnderWay && said && said.step !== "idle") show(() => progress(said.done / (said.total || 1), said.text));
    await pause(LOOK_MS);
  }
}

/** @param {Sending} sending */
async function bring(sending) {
  if (isUnderWay || !sending.files.length) return;
  [last, isUnderWay] = [sending, true];
  const url = find("#bringing").dataset.notebook ?? "";
  const { name, body } = bodyOf(sending.files);
  const query = new URLSearchParams({ name, overwrite: String(sending.overwrite) });
  const onProgress = (/** @type {number} */ share) => show(() => progress(share));
  onProgress(0);
  watch(url);
  const answer = await request(`${url}?${query}`, { body, headers: { "Idempotency-Key": sending.key }, onProgress });
  isUnderWay = false;
  if (!answer) return show(failure);
  const said = JSON.parse(answer.text);
  if (answer.status !== 200) return show(() => failure(said.message ?? wording.tooLarge));
  show(() => report(said));
  await caughtUp(said.seq);
}

addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.matches("[data-notes]")) return;
  const files = [...(field.files ?? [])].filter((each) => !NEVER_NOTES.test(each.webkitRelativePath));
  busyWith(bring({ files, overwrite: false, key: newKey() }));
  field.value = ""; // so that the same files can be picked again
});

addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("#bringing button"));
  if (!button || !last) return;
  const { again } = button.dataset;
  if (again === undefined) card = null; // it is being undone
  else busyWith(bring(again ? { ...last, overwrite: true, key: newKey() } : last));
});

document.addEventListener("shown", () => find("#bringing:empty") && show());

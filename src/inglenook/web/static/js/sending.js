// Sends what waits in the outbox, in order, and keeps trying until the table answers.
import { refused, taken } from "./answers.js";
import { busyWith } from "./busy.js";
import { seat } from "./device.js";
import { recallFile } from "./files.js";
import { isStale, itemCalled, itemsThatAre, newKey } from "./outbox.js";
import { announce } from "./page.js";
import { pause, request } from "./request.js";
import { showProgress, showTrouble, wording } from "./status.js";

/** @typedef {import("./outbox.js").Item} Item */

const NO_SEAT = 401;
const NOT_NOW = [408, 429];
const DATABASE_AWAY = 503;
const LEAST_HOLD_MS = 4000;
const MOST_HOLD_MS = 15_000;

/** The pause cards behind which this device's other taps are held back. */
let holds = 0;

const longer = (/** @type {number} */ ms) => Math.min(2 * ms, 2000);

/**
 * Files have a queue of their own, so that no tap waits behind one.
 * @param {boolean} ofFiles
 */
function queue(ofFiles) {
  const first = () => itemsThatAre("waiting").find((item) => item.isFile === ofFiles);
  let running = false;

  async function run() {
    let wait = 200;
    for (let item = first(); item && !isStale(item); item = first()) {
      if (holds) {
        await pause(wait);
        continue;
      }
      const trouble = await attempt(item);
      showTrouble(ofFiles ? "files" : "taps", trouble);
      if (trouble !== null) await pause(wait);
      wait = trouble === null ? 200 : longer(wait);
    }
    showTrouble(ofFiles ? "files" : "taps", null);
    announce("outbox");
    running = false;
  }

  return () => {
    const item = first();
    if (running || !item || isStale(item)) return;
    running = true;
    busyWith(run());
  };
}

/**
 * Resolves with null once the item is dealt with; otherwise with the table's reason, if it gave one.
 * @param {Item} item @returns {Promise<string | null>}
 */
async function attempt(item) {
  const body = item.isFile ? await recallFile(item.key) : JSON.stringify(item.command);
  const answer = body ? await post(item, body) : { status: 422, text: JSON.stringify({ message: wording.unreadable }) };
  if (!itemCalled(item.key)) return null; // cancelled, or dealt with in another tab
  if (!answer) return "";
  const { status } = answer;
  const said = JSON.parse(answer.text);
  if (status === NO_SEAT && seat) {
    location.reload(); // it waits for its seat to come back
    return said.message;
  }
  if (NOT_NOW.includes(status) || (status === DATABASE_AWAY && "type" in item.command)) return said.message;
  if (status < 300) taken(item, said);
  else refused(item, refusal(status, said));
  return null;
}

/**
 * A failure may have been stored after all, so it is tried again as it was, under the same key.
 * @param {number} status @param {Record<string, string>} said
 */
const refusal = (status, { message = wording.tooLarge, remedy, insist, keypad }) => ({
  message,
  keypad,
  insist,
  remedy: remedy ?? (status >= 500 ? wording.tryAgain : ""),
});

/** @param {Item} item @param {string | File} body */
async function post({ url, key, command }, body) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": key };
  if (typeof body === "string") return request(url, { body, headers });

  const address = new URL(url, document.baseURI);
  if (command.insist) address.searchParams.set("insist", command.insist);
  headers["Content-Type"] = "application/octet-stream";
  const cancel = new AbortController();
  const watch = () => itemCalled(key) || cancel.abort();
  document.addEventListener("outbox", watch);
  const onProgress = (/** @type {number} */ share) => showProgress(key, share);
  const answer = await request(address.href, { body, headers, signal: cancel.signal, onProgress });
  document.removeEventListener("outbox", watch);
  return answer;
}

/**
 * The pause card waits behind nothing, and is neither shown nor stored on its sender's device.
 * @param {string} url @param {object} command
 */
export async function sendUnseen(url, command) {
  holds += 1;
  await deliver(url, command);
  for (const source of ["taps", "files"]) showTrouble(source, null);
  setTimeout(() => (holds -= 1), itemsThatAre("waiting").length ? randomHold() : 0);
}

/** Taps that arrived together with the pause card would tell the table who laid it. */
const randomHold = () => LEAST_HOLD_MS + Math.random() * (MOST_HOLD_MS - LEAST_HOLD_MS);

/** @param {string} url @param {object} command */
async function deliver(url, command) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": newKey() };
  for (let wait = 200; ; wait = longer(wait)) {
    const answer = await request(url, { body: JSON.stringify(command), headers });
    if (answer && ![...NOT_NOW, DATABASE_AWAY].includes(answer.status)) return;
    await pause(wait);
  }
}

for (const start of [queue(false), queue(true)]) document.addEventListener("outbox", start);
// Another tab may be closed before it has sent what it added.
addEventListener("storage", ({ key }) => key?.includes(" outbox ") && announce("outbox"));

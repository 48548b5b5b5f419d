// Sends what was tapped, in order, and keeps trying until the table answers. Each attempt
// carries the same key, so a tap that did arrive is not done twice.
import { busyWith } from "./busy.js";
import { showOffline } from "./notices.js";

/** @typedef {{ok: boolean, status: number, body: Record<string, any>}} Answer */

const PATIENCE_MS = 20_000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Plain HTTP has no `crypto.randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} url @param {object} body @param {string} key @returns {Promise<Answer>} */
export function post(url, body, key) {
  const answer = queue.then(() => insist(url, body, key));
  queue = answer;
  return busyWith(answer);
}

/** @param {string} url @param {object} body @param {string} key @returns {Promise<Answer>} */
async function insist(url, body, key) {
  const isFile = body instanceof Blob;
  for (let pause = 200; ; pause = Math.min(pause * 2, 2000)) {
    try {
      const answer = await fetch(url, {
        method: "POST",
        headers: { "Content-Type": isFile ? body.type : "application/json", "Idempotency-Key": key },
        body: isFile ? body : JSON.stringify(body),
        signal: isFile ? null : AbortSignal.timeout(PATIENCE_MS),
      });
      const fromTable = answer.headers.get("Content-Type") === "application/json";
      if (fromTable || ![502, 503, 504].includes(answer.status)) {
        const other = { message: `That did not work: ${answer.status} ${answer.statusText}` };
        const answered = fromTable ? await answer.json() : other;
        showOffline(false);
        return { ok: answer.ok && fromTable, status: answer.status, body: answered };
      }
    } catch {
      // No answer: the network or the server is away.
    }
    showOffline(true);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

// One request. XMLHttpRequest tells of an upload's progress, which `fetch` does not.
import { seat } from "./device.js";

/** @typedef {{status: number, text: string}} Answer */

const SILENCE_MS = 15_000;
const UPLOAD_SILENCE_MS = 600_000; // the table may take minutes to read in an archive
const TOO_LARGE = 413;

/**
 * Resolves with the table's answer, or with null if none came. What a tunnel or a hotel's Wi-Fi
 * says in the table's place is no answer, except that a request is too large for it.
 * @param {string} url
 * @param {{body?: string | File | FormData, headers?: Record<string, string>, signal?: AbortSignal,
 *   onProgress?: (share: number) => void}} options
 * @returns {Promise<Answer | null>}
 */
export function request(url, { body, headers = {}, signal, onProgress } = {}) {
  const exchange = new XMLHttpRequest();
  const giveUp = () => exchange.abort();
  exchange.open(body === undefined ? "GET" : "POST", url);
  for (const [name, value] of Object.entries(headers)) exchange.setRequestHeader(name, value);
  if (seat) exchange.setRequestHeader("Inglenook-Seat", seat);
  signal?.addEventListener("abort", giveUp);

  let patience = 0;
  const waitFor = (/** @type {number} */ ms) => {
    clearTimeout(patience);
    patience = setTimeout(giveUp, ms);
  };
  exchange.onprogress = () => waitFor(SILENCE_MS);
  exchange.upload.onprogress = ({ loaded, total }) => {
    waitFor(typeof body === "object" && loaded === total ? UPLOAD_SILENCE_MS : 2 * SILENCE_MS);
    onProgress?.(loaded / total);
  };
  waitFor(SILENCE_MS);
  exchange.send(body);

  return new Promise((resolve) => {
    exchange.onloadend = () => {
      clearTimeout(patience);
      const { status, responseText: text } = exchange;
      if (exchange.getResponseHeader("Inglenook")) resolve({ status, text });
      else resolve(status === TOO_LARGE ? { status, text: "{}" } : null);
    };
  });
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

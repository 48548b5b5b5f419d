// Fills each element that has `data-load` from that address, and again when the address changes.
// The page never waits for one, and a slot keeps what it shows until something newer has come.
import { findAll } from "./page.js";
import { pause, request } from "./request.js";

const RETRY_MS = 3000;

/**
 * The address that each slot shows.
 * @type {WeakMap<Element, string>}
 */
const shown = new WeakMap();
const loading = new WeakSet();

/**
 * One request at a time, so that a quick run of changes costs two.
 * @param {HTMLElement} slot
 */
async function load(slot) {
  if (loading.has(slot)) return;
  loading.add(slot);
  for (let url; slot.isConnected && (url = slot.dataset.load) && url !== shown.get(slot); ) {
    slot.setAttribute("aria-busy", "true");
    const answer = await request(url);
    if (answer?.status === 200) {
      slot.innerHTML = answer.text;
      shown.set(slot, url);
    } else await pause(RETRY_MS);
  }
  slot.removeAttribute("aria-busy");
  loading.delete(slot);
}

document.addEventListener("shown", () => findAll("[data-load]").forEach(load));

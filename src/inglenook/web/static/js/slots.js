// Fills each element that has `data-load` from that address, and again when the address changes.
// The page never waits for one, and a slot keeps what it shows until something newer has come.

const RETRY_MS = 3000;

/** The address that each slot shows. @type {WeakMap<Element, string>} */
const shown = new WeakMap();
const loading = new WeakSet();

/** One request at a time, so that a quick run of changes costs two. @param {HTMLElement} slot */
async function load(slot) {
  if (loading.has(slot)) return;
  loading.add(slot);
  for (let url; slot.isConnected && (url = slot.dataset.load) && url !== shown.get(slot); ) {
    slot.setAttribute("aria-busy", "true");
    try {
      const answer = await fetch(url);
      if (!answer.ok) throw new Error(answer.statusText);
      slot.innerHTML = await answer.text();
      shown.set(slot, url);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  slot.removeAttribute("aria-busy");
  loading.delete(slot);
}

const loadAll = () => document.querySelectorAll("[data-load]").forEach((slot) => load(/** @type {HTMLElement} */ (slot)));

document.addEventListener("shown", loadAll);
loadAll();

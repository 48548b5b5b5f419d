// Choosing a language. Every tab of this browser is loaded again, and so opens its socket again.
import { busyWith } from "./busy.js";
import { request } from "./request.js";

const tabs = new BroadcastChannel("inglenook language");
tabs.onmessage = () => location.reload();

/** @param {string} language */
async function choose(language) {
  const answer = await request("language", { body: JSON.stringify({ language }) });
  if (answer?.status !== 200) return;
  tabs.postMessage(language);
  location.reload();
}

addEventListener("click", ({ target }) => {
  const language = /** @type {Element} */ (target).closest("button")?.dataset.language;
  if (language && language !== document.documentElement.lang) busyWith(choose(language));
});

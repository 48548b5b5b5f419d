// Posts the key in the link's fragment, and keeps asking while someone waits
// for the GM. The request is never kept on the device, since it holds a key and loses nothing.
import { announce } from "./page.js";
import { pause, request } from "./request.js";

const AGAIN_MS = 1500;
const BUSY = [408, 429, 503];

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const entrance = byId("entrance");

/**
 * The table's answer, or null if it gave none.
 * @param {string} key
 */
async function postKey(key) {
  const answer = await request(String(entrance.dataset.postedTo), { body: JSON.stringify({ key }) });
  return answer && !BUSY.includes(answer.status) ? JSON.parse(answer.text) : null;
}

/**
 * A step that is shown already is left alone. A new one gets back what was typed before a reload.
 * @param {string} html
 */
function show(html) {
  const next = document.createElement("template");
  next.innerHTML = html;
  if (next.content.textContent?.trim() === entrance.textContent?.trim()) return;
  entrance.replaceChildren(next.content);
  announce("shown");
}

/**
 * Without a message, it says that the link is cut short.
 * @param {string} [message]
 */
function refuse(message) {
  entrance.innerHTML = byId("refused").innerHTML;
  if (message) /** @type {HTMLElement} */ (entrance.querySelector(".card")).textContent = message;
}

function keyInLink() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** @param {string} key */
async function enter(key) {
  for (let answered = false; ; await pause(AGAIN_MS)) {
    if (answered && !byId("waiting")) continue;
    const step = entrance.firstElementChild;
    const answer = await postKey(key);
    byId("unanswered").hidden = Boolean(answer);
    if (!answer || step !== entrance.firstElementChild) continue; // a tap has overtaken this request
    answered = true;
    // A link with a key leaves the history.
    if (answer.go) return location.replace(new URL(answer.go, document.baseURI).href);
    if (answer.html) show(answer.html);
    else refuse(answer.message);
  }
}

// Browsers honour `autofocus` only once in a page.
const focusStep = () => /** @type {HTMLElement | null} */ (entrance.querySelector("[autofocus]"))?.focus();
new MutationObserver(focusStep).observe(entrance, { childList: true });
addEventListener("hashchange", () => location.reload());

if (keyInLink() || "keyless" in entrance.dataset) enter(keyInLink());
// A browser offers the host's address without its key. The start page knows whether this is the host.
else if (entrance.dataset.postedTo === "host") location.replace(document.baseURI);
else refuse();

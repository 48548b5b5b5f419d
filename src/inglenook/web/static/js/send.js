// One command, from its tap to its end: past the keypad and any objection, and onto the page.
import { busyWith } from "./busy.js";
import { askForFace, closeKeypad } from "./keypad.js";
import { refresh } from "./live.js";
import { ask, clearNotice } from "./notices.js";
import { newKey, post } from "./outbox.js";

/**
 * Resolves with the table's answer, or with null if it was refused and the sender let it be.
 * @param {string} url @param {Record<string, any>} command @param {() => void} [onRefusal]
 * @returns {Promise<Record<string, any> | null>}
 */
export async function send(url, command, onRefusal) {
  const key = newKey();
  while (true) {
    const { ok, status, body } = await post(url, command, key);
    if (body.keypad) {
      const faces = await askForFace(body.keypad, command.faces);
      if (faces === undefined) return null;
      command = { ...command, faces };
      continue;
    }
    closeKeypad();
    if (ok) {
      clearNotice();
      if (body.go) await leaveFor(body.go);
      else await refresh(body.seq ? String(body.seq) : null);
      return body;
    }
    onRefusal?.();
    // A failure may have been stored after all, so trying again keeps the key.
    const remedy = body.remedy ?? (status >= 500 || status === 429 ? "Try again" : "");
    if (!(await ask(body.message, remedy))) return null;
    if (body.remedy && command instanceof Blob) url += `${url.includes("?") ? "&" : "?"}insist=true`;
    else if (body.remedy) command = { ...command, insist: true };
  }
}

/** Never resolves, so a second tap does nothing. A link with a key leaves the history. @param {string} url */
function leaveFor(url) {
  const target = new URL(url, document.baseURI);
  if (location.hash) location.replace(target);
  else location.assign(target);
  return busyWith(new Promise(() => {}));
}

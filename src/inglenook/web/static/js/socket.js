// The socket. It tells of each change, and mostly brings the changed page along.
import { chosen } from "./choices.js";
import { assembled } from "./regions.js";

/** @typedef {{revision: number, choices?: string, html?: string, outdated?: boolean}} News */

const SILENT_MS = 12_000; // two missed heartbeats
const LONGEST = 8000; // characters of choices that the server takes

/** @type {WebSocket | undefined} */
let socket;
let heard = 0;
let tried = 0;

const isOpen = () => socket?.readyState === WebSocket.OPEN;

export const isAlive = () => isOpen() && Date.now() - heard < SILENT_MS;

export const needsReopening = () => socket?.readyState === WebSocket.CLOSED || Date.now() - tried > SILENT_MS;

/** @param {(news: News) => void} listener */
export function open(listener) {
  if (socket) socket.onmessage = null;
  socket?.close();
  [heard, tried] = [0, Date.now()];
  let held = new Map();
  const address = `${location.origin.replace("http", "ws")}${location.pathname}/live`;
  socket = new WebSocket(`${address}?language=${document.documentElement.lang}`);
  socket.onopen = sayChoices;
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    const said = JSON.parse(data);
    if (said === "outdated") return listener({ revision: 0, outdated: true });
    if (typeof said === "number") return listener({ revision: said });
    const page = assembled(held, said);
    held = page.held;
    listener({ revision: said.revision, choices: said.choices, html: page.html });
  };
}

/** If the server has them wrong, this page is sent what it cannot use, and fetches itself. */
function sayChoices() {
  if (isOpen() && chosen().length < LONGEST) socket?.send(chosen());
}

document.addEventListener("chosen", sayChoices);

// The boxes of a checklist. One shows its last tap while that is on its way, and else what the server drew.
import { add, onTheirWay } from "./outbox.js";
import { find, findAll, read } from "./page.js";

const BOX = ".written .box input[data-send]";

addEventListener("change", ({ target }) => {
  const box = /** @type {HTMLInputElement} */ (target);
  if (!box.matches(BOX)) return;
  const command = { ...read(box.dataset.send), done: box.checked };
  add({ url: find("#page").dataset.commands ?? "", command, label: box.getAttribute("aria-label") ?? "" });
});

function showBoxes() {
  const ticks = onTheirWay().filter(({ command }) => command.type === "tick_box");
  for (const box of /** @type {HTMLInputElement[]} */ (findAll(BOX))) {
    const own = read(box.dataset.send);
    const last = ticks.filter(({ command }) => ["page", "part", "box"].every((key) => command[key] === own[key])).pop();
    box.checked = last ? last.command.done : box.defaultChecked;
  }
}

for (const change of ["outbox", "shown"]) document.addEventListener(change, showBoxes);

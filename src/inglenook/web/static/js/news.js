// What a seat's news asks of its device: a buzz, and the way to answer a whisper.
import { onArrival } from "./arrivals.js";
import { choices } from "./choices.js";
import { find, findAll } from "./page.js";
import { landing } from "./throws.js";

const BUZZ_MS = [60, 50, 60];

onArrival((arrivals) => {
  if (arrivals.some(({ buzz }) => buzz)) setTimeout(() => navigator.vibrate?.(BUZZ_MS), landing(arrivals));
});

/**
 * If that seat has left, the box is not opened, since it may be set to speak to all.
 * @param {string} seat
 */
function whisperTo(seat) {
  if (find("#tab-story").getClientRects().length) find("#tab-story").click();
  const listener = findAll("#talk [name=to]").find((each) => each.getAttribute("value") === seat);
  if (!listener) return;
  listener.click();
  find("#talk textarea").focus();
  listener.scrollIntoView({ block: "nearest", inline: "nearest" });
}

addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-answer]"));
  if (button) whisperTo(button.dataset.answer ?? "");
});

// A page is first drawn without the device's choices, and so with news that has been put away.
const noted = choices().noted?.split(",") ?? [];
for (const news of findAll("[data-news]")) news.toggleAttribute("data-noted", noted.includes(news.dataset.news ?? ""));

// Anything with `data-announce` and an id is read out once by a screen reader, when it arrives.
import { find, findAll } from "./page.js";

const announced = () => findAll("[data-announce]");
let known = new Set(announced().map((each) => each.id));

document.addEventListener("shown", () => {
  const news = announced().filter((each) => !known.has(each.id));
  known = new Set([...known, ...news.map((each) => each.id)].slice(-500));
  if (news.length) find("#news").textContent = news.map((each) => each.dataset.announce).join(". ");
});

// A player's page asks for the stage only while it has room, so a phone is sent nothing of it.
import { choices, choose } from "./choices.js";
import { find } from "./page.js";

const wide = matchMedia("(min-width: 1000px)");

function askForStage() {
  if (wide.matches) import("./stage/fitting.js");
  if (wide.matches !== "stage" in choices()) choose({ stage: wide.matches ? "on" : null }, true);
}

if (find("#pane-stage")) {
  wide.addEventListener("change", askForStage);
  askForStage();
} else if (find("#stage")) import("./stage/fitting.js");

// Pages are made by the server. These modules keep a page current and send what is tapped.
import "./pool.js";
import "./slots.js";
import "./taps.js";
import "./widgets.js";
import { keepCurrent } from "./live.js";
import { knock } from "./taps.js";

if (document.querySelector("[data-revision]")) keepCurrent();
knock();

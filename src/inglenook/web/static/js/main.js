// Pages are made by the server. These modules keep a page current and send what is tapped.
import "./announcements.js";
import "./boxes.js";
import "./bringing.js";
import "./flourish.js";
import "./keypad.js";
import "./language.js";
import "./news.js";
import "./notebook.js";
import "./panels.js";
import "./pool.js";
import "./slots.js";
import "./sound.js";
import "./stage.js";
import "./suggestions.js";
import "./taps.js";
import "./unread.js";
import { keepCurrent } from "./live.js";
import { announce, find } from "./page.js";
import { backToNow } from "./story.js";

if (find("[data-revision]")) {
  if (!location.search.match(/[?&](q|before|after)=/)) backToNow();
  keepCurrent();
}
announce("shown");
announce("outbox");

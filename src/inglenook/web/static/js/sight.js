// What a tap brings about is shown at the top of the Play pane, which may be scrolled away.

const NEWS = "#pane-play .now, #pane-play .open-scene, #pane-play .pending > li";

/** Call before a command. What it returns scrolls back up, if news has since arrived out of sight. */
export function watchForNews() {
  const known = new Set(document.querySelectorAll(NEWS));
  return () => {
    const pane = document.querySelector("#pane-play");
    if (!pane) return;
    const edge = pane.getBoundingClientRect().top;
    const news = [...document.querySelectorAll(NEWS)].filter((each) => !known.has(each));
    if (news.some((each) => each.getBoundingClientRect().top < edge)) pane.scrollTo({ top: 0 });
  };
}

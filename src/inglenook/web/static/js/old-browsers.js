// Tells a browser that is too old for the pages so. It is no module, and is written for any age.
(function () {
  var isSharedScreen = /\/(screen|tv)$/.test(location.pathname);
  var needed = isSharedScreen ? "(inset: 0)" : "selector(:has(a))";
  if (window.CSS && CSS.supports && CSS.supports(needed)) return;
  var notice = document.getElementById("too-old");
  if (notice) notice.removeAttribute("hidden");
})();

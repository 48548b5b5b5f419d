// Steppers that share a budget: `data-pool="6"` on their container, whose <output> says how much
// is placed. With `data-borrow`, a point that is not there is taken from the fullest other one.

/** @param {Element} pool */
const fieldsOf = (pool) => [...pool.querySelectorAll("input")].filter((each) => "number" in each.dataset);

/** @param {Element} pool */
const placed = (pool) => fieldsOf(pool).reduce((sum, each) => sum + (Number(each.value) || 0), 0);

function showPools() {
  for (const pool of document.querySelectorAll("[data-pool]")) {
    const output = /** @type {HTMLOutputElement} */ (pool.querySelector("output"));
    if (output.value !== String(placed(pool))) output.value = String(placed(pool));
  }
}

/** @param {HTMLElement} pool @param {EventTarget | null} raised */
function borrow(pool, raised) {
  const others = fieldsOf(pool).filter((each) => each !== raised);
  for (const field of others.sort((a, b) => Number(b.value) - Number(a.value))) {
    const short = placed(pool) - Number(pool.dataset.pool);
    if (short > 0) field.value = String(Math.max(0, Number(field.value) - short));
  }
}

addEventListener("input", ({ target }) => {
  const pool = /** @type {HTMLElement} */ (target).closest("[data-pool][data-borrow]");
  if (pool instanceof HTMLElement) borrow(pool, target);
  showPools();
}, { capture: true }); // before the draft is noted
document.addEventListener("filled", showPools);

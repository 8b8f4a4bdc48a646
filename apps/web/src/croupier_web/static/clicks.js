// A click never does what its user has not seen.
//
// page.css makes each control ignore the pointer for a moment after it appears, which needs no script.
// This adds the same for a control that moves to where the last click fell, and for the keyboard.

const CONTROLS = "main :is(a, button, summary)";
// The longest gap in a double click, by default on Windows and macOS. page.css has the same.
const GUARD_MILLISECONDS = 500;

function isGuarded(control) {
  return getComputedStyle(control).pointerEvents === "none";
}

/** Typing, or moving the focus, ends the wait: whatever is still fading in is shown at once. */
function liftGuards() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

function guardWhatMovesUnder({ target, clientX: x, clientY: y }) {
  const clicked = target.closest(CONTROLS);
  if (!clicked) return;
  const until = performance.now() + GUARD_MILLISECONDS;
  const watch = () => {
    const left = until - performance.now();
    if (left <= 0) return;
    const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
    if (control && control !== clicked) control.animate({ pointerEvents: ["none", "none"] }, left);
    requestAnimationFrame(watch);
  };
  requestAnimationFrame(watch);
}

function guardKeys(event) {
  if (!["Enter", " "].includes(event.key)) return liftGuards();
  const { target } = event;
  // Enter in a field presses its form's button.
  const inField = event.key === "Enter" && target.matches("input");
  const control = inField ? target.form?.querySelector("button[type=submit]") : target.closest(CONTROLS);
  if (control && (event.repeat || isGuarded(control))) event.preventDefault();
}

addEventListener("click", event => event.detail && guardWhatMovesUnder(event), { capture: true });
addEventListener("keydown", guardKeys, { capture: true });
addEventListener("input", liftGuards);

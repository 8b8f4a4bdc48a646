// A control that takes another's place ignores taps for a while, since a finger may be on its way.
//
// clicks.js does this after one's own click. Here it is what someone else did that moves them.

const CONTROLS = "#room :is(a, button, summary, input:not([type=hidden]))";
// Long enough to see the change and hold back, after deciding to tap.
const GUARD_MILLISECONDS = 1500;
const GUARDED = { pointerEvents: "none", filter: "brightness(.7)" };

// The places that controls have lately left.
let vacated = [];

/** Call `redraw`, and guard each control that is then where a different one just was. */
export function guardPlaces(redraw, isOwnDoing) {
  const before = places();
  redraw();
  const after = places();
  const now = performance.now();
  const left = isOwnDoing ? [] : before.filter(old => !after.some(place => hasStayed(old, place)));
  vacated = [...vacated.filter(old => old.until > now), ...left.map(old => ({ ...old, until: now + GUARD_MILLISECONDS }))];
  // Choosing a size sends nothing, and a size that was ignored would be followed by the wrong bet.
  for (const place of after.filter(({ control }) => !control.closest(".sizing"))) {
    const old = vacated.findLast(old => old.meaning !== place.meaning && overlap(old, place));
    if (old) place.control.animate([GUARDED, GUARDED], { id: "click-guard", duration: old.until - now });
  }
}

/** List the controls that are in sight. The dock covers whatever scrolls beneath it. */
function places() {
  const dock = document.querySelector(".dock");
  const cover = dock?.getBoundingClientRect();
  return [...document.querySelectorAll(CONTROLS)].flatMap(control => {
    let { left, right, top, bottom } = control.getBoundingClientRect();
    if (cover && !dock.contains(control) && left < cover.right) bottom = Math.min(bottom, cover.top);
    const meaning = `${control.form?.getAttribute("aria-label")} ${control.type} ${control.textContent}`;
    return bottom > Math.max(top, 0) ? [{ control, meaning, left, right, top, bottom }] : [];
  });
}

function hasStayed(old, place) {
  return old.meaning === place.meaning && ["left", "right", "top", "bottom"].every(side => Math.abs(old[side] - place[side]) < 4);
}

function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

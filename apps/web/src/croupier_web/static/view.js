// On a small screen, what matters is brought into view: the first mistake with its field, or else
// whatever the page marks with data-in-view.

/** Scroll as little as will show each element. If they do not all fit, the last one wins. */
export function reveal(...elements) {
  for (const element of elements) element?.scrollIntoView({ block: "nearest" });
}

/** Show a mistake, and the field that it describes if both fit. */
export function revealMistake(mistake) {
  reveal(document.querySelector(`[aria-describedby~="${mistake.id}"]`), mistake);
}

export function revealWhatMatters() {
  const mistake = mistakeOf(document.activeElement) ?? document.querySelector(".mistake");
  if (mistake) revealMistake(mistake);
  else reveal(...document.querySelectorAll("[data-in-view]"));
}

function mistakeOf(field) {
  return field?.matches("[aria-invalid]") ? document.getElementById(`${field.id}-mistake`) : null;
}

// A phone's keyboard opens after the field takes the focus, and may cover the message below it.
visualViewport.addEventListener("resize", () => {
  const mistake = mistakeOf(document.activeElement);
  if (mistake) revealMistake(mistake);
});
// A browser scrolls to an autofocus field in its own time, which may be after this script ran.
document.querySelector("[autofocus]:not(:focus)")
  ?.addEventListener("focus", () => requestAnimationFrame(revealWhatMatters), { once: true });

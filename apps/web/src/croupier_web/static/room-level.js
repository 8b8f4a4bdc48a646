// The clock of a tournament's level, which counts down between the server's messages.

let level = null;
let heardAt = 0;

/** `latest` has the `seconds` that are left, and whether the clock `is_running`. */
export function setLevelClock(latest) {
  level = latest;
  heardAt = performance.now();
}

export function drawLevelClock() {
  if (!level) return;
  // Cut off from the table, the page cannot know whether the clock still runs.
  if (level.is_running && !document.querySelector(".cut-off")) level.seconds -= (performance.now() - heardAt) / 1000;
  heardAt = performance.now();
  const left = Math.max(Math.ceil(level.seconds), 0);
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  for (const clock of document.querySelectorAll("[data-level-clock]")) {
    if (clock.textContent !== text) clock.textContent = text;
  }
}

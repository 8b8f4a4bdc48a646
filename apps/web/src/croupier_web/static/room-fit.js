// Keeping the table on the screen as it grows and shrinks, since nobody scrolls for each move.

const SMALLEST_SCALE = 0.5;

let scrolledTo = 0;

export function fitTable(hasNewDock) {
  const play = document.querySelector(".play:not(:has(.before-play))");
  if (play) uncoverBoard(play, hasNewDock);
  const felt = document.querySelector(".television .felt");
  if (felt) shrinkToFit(felt);
}

/** On a short screen the dock may cover the board, so the page scrolls to it, and later back. */
function uncoverBoard(play, hasNewDock) {
  const wanted = Math.max(scrollY + play.getBoundingClientRect().bottom - innerHeight, 0);
  // A reader who has scrolled elsewhere is left there, unless a new dock would cover the board.
  const hasScrolled = Math.abs(scrollY - scrolledTo) >= 2;
  if (hasScrolled && !(hasNewDock && wanted >= scrollY)) return;
  scrollTo(0, wanted);
  scrolledTo = scrollY;
}

function shrinkToFit(felt) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    felt.style.setProperty("--scale", scale);
    const bottom = felt.lastElementChild.getBoundingClientRect().bottom;
    if (bottom <= felt.getBoundingClientRect().bottom - parseFloat(getComputedStyle(felt).paddingBottom)) return;
  }
}

// Keeping the table on the screen as it grows and shrinks, since nobody scrolls for each move.

const SMALLEST_SCALE = 0.5;

let scrolledTo = 0;

const dock = document.querySelector(".dock");
if (dock) new ResizeObserver(measureDock).observe(dock);

/** Call `redraw`, and then fit the table. The page goes back to it when a game starts or ends. */
export function keepInView(redraw, hasNewDock) {
  const wasInLobby = document.querySelector(".play .before-play");
  const standings = document.querySelector(".standings")?.id;
  redraw();
  const hasNewStandings = document.querySelector(".standings")?.id !== standings;
  if (dock) measureDock();
  const table = document.querySelector(".play .felt:not(.before-play)");
  if (table && (wasInLobby || hasNewStandings)) scrolledTo = scrollY;
  if (table) uncoverBoard(table, hasNewDock);
  const felt = document.querySelector(".television .felt");
  if (felt) shrinkToFit(felt);
}

function measureDock() {
  document.documentElement.style.setProperty("--dock-height", `${dock.offsetHeight}px`);
}

/** On a short screen the dock may cover the board, so the page scrolls to it, and later back. */
function uncoverBoard(table, hasNewDock) {
  const wanted = Math.max(scrollY + distanceToScroll(table), 0);
  // A reader who has scrolled elsewhere is left there, unless a new dock would cover the board.
  const hasScrolled = Math.abs(scrollY - scrolledTo) >= 2;
  if (hasScrolled && !(hasNewDock && wanted >= scrollY)) return;
  scrollTo(0, wanted);
  scrolledTo = scrollY;
}

/** The seats are not scrolled away for more of a verdict than its first sentence. */
function distanceToScroll(table) {
  const covered = part => part.getBoundingClientRect().bottom + dock.offsetHeight - innerHeight;
  const headline = !table.querySelector(".standings") && table.querySelector("#verdict p:first-child:not(:last-child)");
  if (!headline) return covered(table);
  const seats = table.querySelector(".seats").getBoundingClientRect().top;
  return Math.min(covered(table), Math.max(covered(headline), seats));
}

function shrinkToFit(felt) {
  for (let scale = 1; scale >= SMALLEST_SCALE; scale -= 0.05) {
    felt.style.setProperty("--scale", scale);
    const bottom = felt.lastElementChild.getBoundingClientRect().bottom;
    if (bottom <= felt.getBoundingClientRect().bottom - parseFloat(getComputedStyle(felt).paddingBottom)) return;
  }
}

// Each chart is one stop for Tab, and the arrow keys move within it.

const COLUMNS = 13;
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Return the cell that a key leads to from this one, passing over any that are disabled. */
export function neighbour(cell, key) {
  const cells = [...cell.parentElement.children];
  const at = cells.indexOf(cell);
  let [row, column] = [Math.floor(at / COLUMNS), at % COLUMNS];
  const inRow = cells.slice(row * COLUMNS, (row + 1) * COLUMNS).filter(other => !other.disabled);
  if (key === "Home" || key === "End") return inRow.at(key === "Home" ? 0 : -1);
  if (!(key in STEPS)) return undefined;
  for (;;) {
    row += STEPS[key][0];
    column += STEPS[key][1];
    const next = column >= 0 && column < COLUMNS && cells[row * COLUMNS + column];
    if (!next?.disabled) return next || cell;
  }
}

addEventListener("keydown", event => {
  if (!event.target.matches(".chart > button") || event.altKey || event.ctrlKey || event.metaKey) return;
  const next = neighbour(event.target, event.key);
  next?.focus();
  if (next) event.preventDefault();
});
addEventListener("focusin", ({ target }) => {
  if (!target.matches(".chart > button")) return;
  for (const cell of target.parentElement.children) cell.tabIndex = cell === target ? 0 : -1;
});

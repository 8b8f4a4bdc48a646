// Balancing takes a second or more, so its buttons say that it is under way.

const form = document.getElementById("goals");
const buttons = [...form.elements].filter(control => control.type === "submit");
const labels = buttons.map(button => button.textContent);

function showWaiting(waiting) {
  for (const [at, button] of buttons.entries()) {
    button.textContent = waiting ? form.dataset.waiting : labels[at];
    button.setAttribute("aria-busy", waiting);
  }
  document.getElementById("announcer").textContent = waiting ? form.dataset.waiting : "";
}

form.addEventListener("submit", () => showWaiting(true));
// Back may bring the page out of the browser's memory, just as it was left.
addEventListener("pageshow", () => showWaiting(false));

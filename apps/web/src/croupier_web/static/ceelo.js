// Conveniences for the two Cee-lo pages. The server applies the same rules without them.

// The suggested stake is selected, so that typing replaces it.
const stake = document.getElementById("stake");
stake?.addEventListener("focus", () => stake.select());
if (stake?.matches(":focus")) stake.select();

// A seat with a name is a person's. Giving it to a computer sets the name aside, in case it returns.
for (const row of document.querySelectorAll(".entrant")) {
  const [name, kind] = row.querySelectorAll("input, select");
  let setAside = "";
  const follow = ({ target }) => {
    if (target === name && name.value.trim()) kind.value = "person";
    if (target === kind) [name.value, setAside] = kind.value === "computer" ? ["", name.value] : [setAside, ""];
  };
  // Capturing on the window comes before the form is written to the address.
  addEventListener("input", follow, { capture: true });
}

function showChosenOdds() {
  const chosen = document.querySelector("[name=rules]:checked")?.value;
  for (const panel of document.querySelectorAll("[data-rules]")) panel.hidden = panel.dataset.rules !== chosen;
}

document.querySelector(".rule-sets")?.addEventListener("input", showChosenOdds);
addEventListener("pageshow", showChosenOdds);

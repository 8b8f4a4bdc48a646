// What every page gains from script. Each game is whole without it.

const COPIED_MILLISECONDS = 2000;

for (const control of document.querySelectorAll("[data-scripted]")) control.hidden = false;

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const link = new URL(button.dataset.copy, location.href);
    // A friend gets the game in their own language.
    link.searchParams.delete("lang");
    try {
      await navigator.clipboard.writeText(link.href);
    } catch {
      // Only HTTPS and this computer's own pages may use the clipboard.
      prompt(label, link.href);
      return;
    }
    button.textContent = document.getElementById("announcer").textContent = button.dataset.copied;
    setTimeout(() => (button.textContent = label), COPIED_MILLISECONDS);
  });
}

// Script changes a page's address as the game goes on, and the language switch must follow it.
addEventListener("addresschange", () => {
  for (const choice of document.querySelectorAll(".languages a")) {
    const link = new URL(location.pathname + location.search, location.href);
    link.searchParams.set("lang", choice.hreflang);
    choice.href = link;
  }
});

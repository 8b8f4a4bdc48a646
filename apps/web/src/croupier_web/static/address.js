// The address always holds the game, so a reload, "Copy link" and the language switch all use it.
//
// - A script that changes the game calls `setAddress`.
// - A <form data-address> is written to the address at each edit, before its own listeners run.
//   With data-address="push", the first edit adds to the history, so Back leads to the form as it was.
// - A page that answers a POST, or stands for a long redirect, takes the address that the server gave it.

const COPIED_MILLISECONDS = 2000;

if (document.body.dataset.movedTo) {
  history.replaceState(null, "", document.body.dataset.movedTo);
  if (location.hash) location.replace(location.hash); // This scrolls there, and loads nothing.
}

let shown = location.search;

/** Put `query` (a string or URLSearchParams) in the address, keeping the visitor's language. */
export function setAddress(query, { push = false } = {}) {
  const address = new URL(location.pathname, location.href);
  address.search = query;
  const lang = new URLSearchParams(location.search).get("lang");
  if (lang && !address.searchParams.has("lang")) address.searchParams.set("lang", lang);
  history[push ? "pushState" : "replaceState"](null, "", address);
  shown = location.search;
  dispatchEvent(new Event("addresschange"));
}

function followForm(form) {
  let push = form.dataset.address === "push";
  const write = () => {
    setAddress(new URLSearchParams(new FormData(form)), { push });
    push = false;
  };
  form.addEventListener("input", write, { capture: true });
}

async function copyLink(button, label) {
  const link = new URL(location.pathname + location.search, location.href);
  // A friend gets the game in their own language.
  for (const key of ["lang", ...button.dataset.copyWithout.split(" ")]) link.searchParams.delete(key);
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    // Only HTTPS and this computer's own pages may use the clipboard.
    prompt(label, link.href);
    return;
  }
  button.textContent = document.getElementById("announcer").textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = label), COPIED_MILLISECONDS);
}

if ("query" in document.body.dataset) setAddress(document.body.dataset.query);
document.querySelectorAll("form[data-address]").forEach(followForm);
for (const button of document.querySelectorAll("[data-copied]")) {
  const label = button.textContent;
  button.addEventListener("click", () => copyLink(button, label));
}
addEventListener("popstate", () => location.search !== shown && location.reload());

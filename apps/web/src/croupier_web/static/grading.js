// Grading a review's hands. Each request grades a few more, and answers with the page as it then is.

const [form, run, button, running, refusal, announcer] =
  ["grading", "run", "start", "running", "refusal", "announcer"].map(id => document.getElementById(id));

let request = null;

function setRunning(isRunning) {
  request?.abort();
  request = isRunning ? new AbortController() : null;
  running.hidden = !isRunning;
  button.textContent = isRunning ? button.dataset.stop : button.dataset.again;
}

/** Show the grades so far, after one more turn if it is a POST. Return any refusal, or else "". */
async function update(method, signal) {
  const answer = await fetch(form.dataset.briefly, { method, headers: { Accept: "application/json" }, signal });
  if (answer.headers.get("content-type").includes("json")) return (await answer.json()).message;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  // An upload may have lapsed. Its page then says so.
  if (!page.getElementById("grading")) location.reload();
  const focused = document.activeElement.getAttribute("href");
  for (const part of document.querySelectorAll("[data-graded]")) part.replaceWith(document.adoptNode(page.getElementById(part.id)));
  if (focused && document.activeElement === document.body) {
    [...document.links].find(link => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  }
  return "";
}

async function grade() {
  setRunning(true);
  refusal.hidden = true;
  const { signal } = request;
  let refused;
  do refused = await update("POST", signal).catch(() => refusal.dataset.usual);
  while (!refused && document.getElementById("so-far").dataset.goesOn === "true");
  // A turn that was stopped sends no page, but it has kept the hands that it graded.
  if (signal.aborted) return update("GET").catch(() => {});
  setRunning(false);
  refusal.textContent = refused;
  refusal.hidden = !refused;
  run.hidden = !refused;
  if (!refused) announcer.textContent = document.getElementById("so-far").textContent;
}

if (run) {
  form.addEventListener("submit", event => {
    event.preventDefault();
    if (request) setRunning(false);
    else grade();
  });
  // A browser may keep a page that was left, with its requests still open.
  addEventListener("pagehide", () => request && setRunning(false));
}

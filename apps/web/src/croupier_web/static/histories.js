// Sends hand histories without leaving the page. The server keeps nothing, so the tab keeps the
// files, and sends them again for another player, encoding or language, or for the CSV.

import { setAddress } from "./address.js";
import { revealWhatMatters } from "./view.js";

// The answer may be in another language, so all of these are replaced.
const PARTS = [".skip", ".masthead", "main", "footer"];
const byId = id => document.getElementById(id);

let shown = null; // The FormData that the page answers.
let pending = null; // The AbortController of the request that is under way.

async function send(data, query = location.search) {
  pending?.abort();
  const { signal } = (pending = new AbortController());
  setWorking(true);
  try {
    const response = await fetch(location.pathname + query, { method: "POST", body: data, signal });
    if (response.redirected) location.assign(response.url);
    else if (response.headers.has("Content-Disposition")) save(await response.blob());
    else show(new DOMParser().parseFromString(await response.text(), "text/html"), data, query);
    setWorking(false);
  } catch (error) {
    if (signal.aborted) return;
    setWorking(false);
    byId("failure").hidden = false;
  }
}

function setWorking(isWorking) {
  byId("main").ariaBusy = isWorking ? "true" : null;
  byId("working").hidden = !isWorking;
  byId("failure").hidden = true;
}

function save(csv) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(csv), download: "hands.csv" });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function show(page, data, query) {
  if (page.body.dataset.movedTo) return location.assign(page.body.dataset.movedTo);
  if (!page.getElementById("upload")) throw new Error("The answer is not the review page.");
  const choice = document.activeElement.closest(".actions select")?.id;
  // DOMParser reads these as if there were no script, and their fields would then be sent.
  for (const fallback of page.querySelectorAll("noscript")) fallback.remove();
  for (const part of PARTS) document.querySelector(part).replaceWith(page.querySelector(part));
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  setAddress(query);
  for (const control of document.querySelectorAll("[data-scripted]")) control.hidden = false;
  shown = data;

  const heading = byId("reviewed");
  if (heading) {
    // The form now stands for other hands, and starts empty.
    byId("text").value = byId("player").value = "";
    (byId(choice) ?? heading).focus({ preventScroll: true });
    scrollTo(0, 0);
  } else {
    // Files that were refused are let go, since a file field has no button that empties it.
    if (!byId("file-mistake")) choose(data.getAll("file").filter(file => file.name));
    document.querySelector("[data-player], [aria-invalid]")?.focus({ preventScroll: true });
    revealWhatMatters();
  }
}

function choose(files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  byId("file").files = transfer.files;
}

/** Send the form, unless it is too large, which is said beside the field before anything is sent. */
function submit() {
  const { files, dataset } = byId("file");
  const size = [...files].reduce((sum, file) => sum + file.size, new Blob([byId("text").value]).size);
  const isTooLarge = size > Number(dataset.maxBytes) || files.length > Number(dataset.maxFiles);
  byId("file").setCustomValidity(isTooLarge ? dataset.tooLarge : "");
  if (byId("file").reportValidity()) send(new FormData(byId("upload")));
}

function shownWith(key, value) {
  const data = new FormData();
  for (const [name, old] of shown) if (name !== key) data.append(name, old);
  data.set(key, value);
  return data;
}

async function switchLanguage(lang) {
  const typed = ["text", "player"].map(id => [id, byId(id).value]);
  await send(shownWith("do", "review"), `?lang=${lang}`);
  for (const [id, value] of typed) byId(id).value = value;
}

/** List the files of a drop, with all that its folders hold, but not the hidden files there. */
async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  // A folder is listed in batches, until one is empty.
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const each of batch) if (!each.name.startsWith(".")) files.push(...(await filesIn(each)));
  }
  return files;
}

addEventListener("submit", event => {
  event.preventDefault();
  submit();
});
addEventListener("input", () => byId("file").setCustomValidity(""));
addEventListener("change", ({ target }) => {
  if (target.id === "file" && target.files.length) submit();
  if (target.id === "other-player") send(shownWith("player", target.value));
  if (target.id === "other-encoding") send(shownWith("encoding", target.value));
});
addEventListener("click", event => {
  const control = event.target.closest("#csv, [data-player], .languages a");
  if (!control) return;
  if (control.id === "csv") send(shownWith("do", "csv"));
  else if (!control.hreflang) send(shownWith("player", control.dataset.player));
  else if (shown) {
    event.preventDefault();
    switchLanguage(control.hreflang);
  }
});

const holdsFiles = event => event.dataTransfer.types.includes("Files");
addEventListener("dragover", event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  byId("main").classList.add("dragging");
});
addEventListener("dragleave", () => byId("main").classList.remove("dragging"));
addEventListener("drop", async event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  byId("main").classList.remove("dragging");
  const items = [...event.dataTransfer.items].filter(item => item.kind === "file");
  const found = items.map(item => (item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
  choose((await Promise.all(found)).flat());
  submit();
});

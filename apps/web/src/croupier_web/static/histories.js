// Sends files as soon as they are chosen or dropped, unless they are too large.

const [main, form, file, folder, text, working] = ["main", "upload", "file", "folder", "text", "working"].map(id => document.getElementById(id));

function setWorking(isWorking) {
  main.ariaBusy = isWorking ? "true" : null;
  working.hidden = !isWorking;
}

function send(files) {
  const transfer = new DataTransfer();
  for (const each of files) transfer.items.add(each);
  file.files = transfer.files;
  file.setCustomValidity("");
  form.closest("details")?.setAttribute("open", "");
  if (files.length) form.requestSubmit();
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

form.addEventListener("submit", event => {
  const { files, dataset } = file;
  const size = [...files].reduce((sum, each) => sum + each.size, new Blob([text.value]).size);
  const isTooLarge = size > Number(dataset.maxBytes) || files.length > Number(dataset.maxFiles);
  file.setCustomValidity(isTooLarge ? dataset.tooLarge : "");
  if (file.reportValidity()) setWorking(true);
  else event.preventDefault();
});
form.addEventListener("input", () => file.setCustomValidity(""));
file.addEventListener("change", () => send([...file.files]));
folder.addEventListener("change", () => {
  const files = [...folder.files].filter(each => !each.webkitRelativePath.includes("/."));
  folder.value = "";
  send(files);
});
// Back restores the form as it was sent, and its files would then go with a pasted hand.
addEventListener("pageshow", () => {
  setWorking(false);
  file.value = "";
});

const holdsFiles = event => event.dataTransfer.types.includes("Files");
addEventListener("dragover", event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  main.classList.add("dragging");
});
addEventListener("dragleave", () => main.classList.remove("dragging"));
addEventListener("drop", async event => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  main.classList.remove("dragging");
  const items = [...event.dataTransfer.items].filter(item => item.kind === "file");
  const found = items.map(item => (item.webkitGetAsEntry()?.isDirectory ? filesIn(item.webkitGetAsEntry()) : item.getAsFile()));
  send((await Promise.all(found)).flat());
});

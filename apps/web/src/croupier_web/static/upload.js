// Refuses an oversized deck file beside its field, before it is sent.

const file = document.getElementById("file");

file.addEventListener("change", () => {
  const tooLarge = file.files[0]?.size > Number(file.dataset.limit);
  file.setCustomValidity(tooLarge ? file.dataset.tooLarge : "");
  file.reportValidity();
});

// The size of a bet: the presets, the slider, the field and the button all show the same amount.

const DECIMAL_MARK = (0.5).toLocaleString(document.documentElement.lang)[1];

function setSize(form, size) {
  const slider = form.querySelector("[type=range]");
  slider.value = size;
  const places = slider.step.includes(".") ? 2 : 0;
  form.elements.amount.value = Number(size).toFixed(places).replace(".", DECIMAL_MARK);
  showTotal(form);
}

function showTotal(form) {
  const total = document.querySelector("[data-total]");
  if (total) total.textContent = form.elements.amount.value;
  const allIn = document.querySelector("[data-all-in]");
  const isMost = typedSize(form) === Number(form.querySelector("[type=range]").max);
  if (allIn) allIn.textContent = isMost ? allIn.dataset.allIn : "";
}

function typedSize(form) {
  return Number(form.elements.amount.value.replace(DECIMAL_MARK, "."));
}

addEventListener("click", ({ target }) => {
  const preset = target.closest("[data-size]");
  if (preset) setSize(preset.form, preset.dataset.size);
});

addEventListener("input", ({ target }) => {
  const form = target.closest(".sizing");
  if (!form) return;
  if (target.type === "range") return setSize(form, target.value);
  // The server reads what was typed. The slider follows only where that is plainly a number.
  const size = typedSize(form);
  if (size) form.querySelector("[type=range]").value = size;
  showTotal(form);
});

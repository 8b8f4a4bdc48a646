// Putting a newly drawn part in the page, without losing what its reader was doing there.

const drawn = new WeakMap();

export function replacePart(part, html) {
  if (drawn.get(part) === html) return;
  drawn.set(part, html);
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const fields = [...part.querySelectorAll("input[id], select[id]")].filter(isEdited);
  const opened = [...part.querySelectorAll("details[id][open]")];
  const hadTurn = part.querySelector("[data-turn]")?.dataset.play;

  part.innerHTML = html;
  for (const control of part.querySelectorAll("[data-scripted]")) control.hidden = false;
  for (const { id } of opened) document.getElementById(id)?.setAttribute("open", "");
  for (const old of fields) carryOver(old, document.getElementById(old.id));

  const turn = part.querySelector("[data-turn]")?.dataset.play;
  const isNewTurn = turn !== undefined && turn !== hadTurn;
  // A new turn's buttons never take the focus, since a key meant for the last would press them.
  const target = focused && !isNewTurn && twinOf(focused, part);
  if (target) target.focus({ preventScroll: true });
  else if (focused || (isNewTurn && document.activeElement === document.body)) {
    (part.querySelector("#prompt, summary") ?? document.getElementById("prompt"))?.focus({ preventScroll: true });
  }
}

function isEdited(field) {
  if (field.options) return !field.selectedOptions[0]?.defaultSelected;
  return field.value !== field.defaultValue || field.checked !== field.defaultChecked;
}

function carryOver(old, field) {
  if (!field) return;
  Object.assign(field, { value: old.value, checked: old.checked });
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function twinOf(old, part) {
  if (old.id) return document.getElementById(old.id);
  const label = each => `${each.form?.getAttribute("aria-label")} ${each.textContent}`;
  return [...part.querySelectorAll(old.localName)].find(each => each.type === old.type && label(each) === label(old));
}

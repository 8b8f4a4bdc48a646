// The language switch keeps the game, which is in the address, and whatever was typed but not sent.

const TYPED = "typed";
const TICKED = "[type=checkbox], [type=radio]";
const choices = document.querySelectorAll(".languages a");

function followAddress() {
  for (const choice of choices) {
    const link = new URL(location.pathname + location.search, location.href);
    link.searchParams.set("lang", choice.hreflang);
    choice.href = link;
  }
}

/** The fields that the address does not hold. No script can fill in a file field. */
function fields() {
  const editable = ":is(input, select, textarea):not([type=hidden], [type=file], [type=submit])";
  return [...document.querySelectorAll(`form:not([data-address]) ${editable}`)];
}

function isEdited(field) {
  if (field.options) return !field.selectedOptions[0]?.defaultSelected;
  return field.matches(TICKED) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function keepTyped(choice) {
  const typed = fields().map(field => ({ name: field.name, value: field.value, checked: field.checked, edited: isEdited(field) }));
  sessionStorage.setItem(TYPED, JSON.stringify({ address: choice.href, typed }));
}

function restoreTyped() {
  const { address, typed } = JSON.parse(sessionStorage.getItem(TYPED)) ?? {};
  sessionStorage.removeItem(TYPED);
  if (address !== location.href) return;
  for (const field of fields()) {
    const index = typed.findIndex(({ name }) => name === field.name);
    if (index < 0) continue;
    const [{ value, checked, edited }] = typed.splice(index, 1);
    if (!edited || (field.value === value && field.checked === checked)) continue;
    Object.assign(field, field.matches(TICKED) ? { checked } : { value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

addEventListener("addresschange", followAddress);
try {
  restoreTyped();
  for (const choice of choices) choice.addEventListener("click", () => keepTyped(choice));
} catch (error) {
  // A browser that blocks cookies blocks this storage too. The switch then keeps only the game.
  if (error.name !== "SecurityError") throw error;
}

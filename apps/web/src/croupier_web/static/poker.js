// The card picker, and a table that follows the form as it is filled in. The server does the judging.

import { setAddress } from "./address.js";

const PAUSE_MILLISECONDS = 250;
const SUITS = { "♣": "c", "♦": "d", "♥": "h", "♠": "s", "♧": "c", "♢": "d", "♡": "h", "♤": "s", "❤": "h" };
const CARD = /[2-9TJQKA][CDHS]|\?\?/g;

const form = document.getElementById("deal");
const picker = document.getElementById("picker");
const caption = document.getElementById("picking");
const fields = [...form.querySelectorAll(".card-field")];
const buttons = [...picker.querySelectorAll(".deck button")];

let target;
let edited = false;
let timer;
let request;

/** Return the cards in a field, or null if it holds anything else, such as a range. */
function cardsIn(field) {
  const text = [...field.value].map(sign => SUITS[sign] ?? sign).join("")
    .toUpperCase().replaceAll("10", "T").replace(/[\s\ufe0e\ufe0f]/g, "");
  const groups = text.split(",").filter(Boolean);
  if (groups.length > 1 && groups.every(group => group.length === 4)) return null;
  if (groups.some(group => group.replace(CARD, ""))) return null;
  return (text.match(CARD) ?? []).map(card => card[0] + card[1].toLowerCase());
}

function variant() {
  return form.elements.variant.selectedOptions[0].dataset;
}

function room(field) {
  const usual = variant();
  const cards = cardsIn(field);
  if (!cards || field.name === "dead") return 0;
  if (field.name === "board") return usual.board - cards.length;
  // A hand that was made longer than usual sets the length of the others.
  const longest = field === fields[0] ? 0 : cardsIn(fields[0])?.length ?? 0;
  return Math.max(usual.hand, longest) - cards.length;
}

function aim(field) {
  target = field;
  for (const other of fields) other.classList.toggle("target", other === field);
  const name = field.parentElement.querySelector(".name");
  const label = name ? name.value || name.placeholder : field.labels[0].textContent;
  const text = caption.dataset.for.replace("{}", () => label);
  if (caption.textContent !== text) caption.textContent = text;

  const counted = form.elements.allow_shared.checked && field.name === "hand"
    ? fields.filter(other => other === field || other.name !== "hand")
    : fields;
  const used = new Set([...counted.flatMap(cardsIn), ...variant().leftOut.split(" ")]);
  for (const button of buttons) button.setAttribute("aria-disabled", used.has(button.value));
}

function write(field, cards) {
  field.value = cards.join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function pick(button) {
  if (button.getAttribute("aria-disabled") === "true") return;
  if (target.name === "board" && cardsIn(target) && room(target) <= 0) return;
  write(target, [...(cardsIn(target) ?? []), button.value]);
  if (room(target) === 0) aim(fields.find(field => room(field) > 0) ?? target);
}

function takeBack() {
  const field = fields.slice(0, fields.indexOf(target) + 1).findLast(field => field.value.trim());
  if (!field) return;
  aim(field);
  write(field, (cardsIn(field) ?? []).slice(0, -1));
}

/** The deck is one stop for Tab, and the arrow keys move within it. */
function roam(event) {
  const { gridTemplateColumns } = getComputedStyle(event.target.parentElement);
  const across = gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (event.key === "Backspace") takeBack();
  else if (step) buttons[buttons.indexOf(event.target) + step]?.focus();
  else return;
  event.preventDefault();
}

async function redraw() {
  const search = `?${new URLSearchParams(new FormData(form))}`;
  // The first edit adds to the history, so that Back still leads to the deal as it was.
  setAddress(search, { push: !edited });
  edited = true;

  request?.abort();
  request = new AbortController();
  const signal = request.signal;
  const html = await fetch(search, { signal }).then(answer => answer.text()).catch(() => "");
  if (signal.aborted) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById("showdown");
  const stale = document.getElementById("showdown");
  stale.setAttribute("aria-busy", "true");
  if (!fresh) return;

  // On a phone the table is above the picker, which must stay under the finger.
  const top = picker.getBoundingClientRect().top;
  stale.replaceWith(fresh);
  // Half-typed cards are no mistake yet, so a message only ever goes away here.
  for (const mistake of form.querySelectorAll(".mistake")) {
    if (page.getElementById(mistake.id)?.textContent === mistake.textContent) continue;
    form.querySelector(`[aria-describedby="${mistake.id}"]`)?.removeAttribute("aria-invalid");
    mistake.remove();
  }
  scrollBy(0, picker.getBoundingClientRect().top - top);
  document.getElementById("announcer").textContent = fresh.dataset.summary;
}

for (const field of fields) field.addEventListener("focus", () => aim(field));
for (const button of buttons) {
  button.addEventListener("click", () => pick(button));
  button.addEventListener("keydown", roam);
  button.addEventListener("focus", () => buttons.forEach(other => (other.tabIndex = other === button ? 0 : -1)));
}
document.getElementById("take-back").addEventListener("click", takeBack);

form.addEventListener("input", () => {
  aim(target);
  clearTimeout(timer);
  timer = setTimeout(redraw, PAUSE_MILLISECONDS);
});
form.addEventListener("submit", () => {
  clearTimeout(timer);
  request?.abort();
});
form.addEventListener("formdata", ({ formData }) => {
  for (const key of new Set(formData.keys())) {
    if (key !== "hand" && formData.getAll(key).every(value => !value)) formData.delete(key);
  }
});

buttons[0].tabIndex = 0;
const pointedAt = fields.find(field => field.matches(":target, :focus"));
const lastDealt = fields.findLast(field => field.name !== "dead" && field.value) ?? fields[0];
aim(pointedAt ?? fields.find(field => room(field) > 0) ?? lastDealt);

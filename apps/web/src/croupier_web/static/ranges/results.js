// The results follow the form. Each part of them is hidden from the moment that one of its fields
// changes until the answer for the new form comes. A part has one request under way at most, so
// that typing does not fill the server's queue.

import { mistakeIn, setMistake } from "../mistakes.js";
import { revealMistake } from "../view.js";
import { ask, parse } from "./server.js";

// What is half typed is no mistake yet.
const TYPING_MILLISECONDS = 900;

const form = document.getElementById("ranges");

class Part {
  isDue = false;
  isReady = false;
  isAsking = false;

  /** It follows the fields with these `names`, and shows the mistakes of those that it `checks`. */
  constructor(name, { names, checks = names, pause }) {
    Object.assign(this, { name, names, checks, pause });
  }

  get regions() {
    return [...form.querySelectorAll(`[data-part=${this.name}]`)];
  }

  hide() {
    this.isDue = true;
    this.isReady = false;
    clearTimeout(this.timer);
    for (const region of this.regions) region.setAttribute("aria-busy", "true");
  }

  refresh(refused) {
    this.hide();
    this.refused = refused;
    this.timer = setTimeout(() => {
      this.isReady = true;
      this.catchUp();
    }, this.pause);
  }

  async catchUp() {
    if (this.isAsking) return;
    this.isAsking = true;
    while (this.isDue && this.isReady) {
      this.isDue = false;
      const html = await ask(this.name);
      if (html === null) this.isDue = true;
      else if (!this.isDue) this.show(parse(html));
    }
    this.isAsking = false;
  }

  show(answer) {
    const focused = document.activeElement.id;
    for (const region of this.regions) region.replaceWith(answer.getElementById(region.id));
    form.dispatchEvent(new Event("results"));
    if (document.activeElement === document.body) document.getElementById(focused)?.focus({ preventScroll: true });
    const outcome = this.regions.map(region => region.dataset.outcome).filter(Boolean).join(". ");
    if (outcome) document.getElementById("announcer").textContent = outcome;

    for (const field of [...form.elements].filter(field => this.checks.includes(field.name) && field !== this.refused)) {
      const message = mistakeIn(answer, field.id);
      if (message && field === document.activeElement) {
        this.timer = setTimeout(() => revealMistake(setMistake(field.id, message)), TYPING_MILLISECONDS);
      } else setMistake(field.id, message);
    }
  }
}

const parts = [];

/** Have the regions with this data-part follow the form. The server draws them at the page's path, then `/name`. */
export function addPart(name, options) {
  parts.push(new Part(name, options));
}

const following = field => parts.filter(part => part.names.includes(field.name));

/** Hide the results that depend on a field, which is about to change. */
export function hideResults(field) {
  for (const part of following(field)) part.hide();
}

/** Ask again for what depends on a field. If its edit was refused, the message about that stays. */
export function refreshResults(field, { wasRefused = false } = {}) {
  for (const part of following(field)) part.refresh(wasRefused ? field : null);
}

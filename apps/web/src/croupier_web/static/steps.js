// A battle's page and a hand's hold every step, and hide all but one.

import { setAddress } from "./address.js";

/** Show what belongs to a step, and put its number in the address under `key`. */
export function showStep(key, step) {
  for (const part of document.querySelectorAll("[data-from]")) {
    const { from, until = step } = part.dataset;
    part.toggleAttribute("hidden", step < Number(from) || step > Number(until));
  }
  const query = new URLSearchParams(location.search);
  query.set(key, step);
  setAddress(query);
}

// Putting the server's messages beside their fields, and taking them away.

/** Return the message that a page has for the field with this id, if any. */
export function mistakeIn(page, id) {
  return page.getElementById(`${id}-mistake`)?.textContent;
}

/** Show this message for the field with this id, or none if it is undefined. Return the message's element. */
export function setMistake(id, message) {
  const shown = document.getElementById(`${id}-mistake`);
  if (shown?.textContent === message) return shown;
  shown?.remove();
  // A mistake of the whole form has no field.
  const field = document.getElementById(id);
  if (field) {
    field.dataset.hint ??= shown ? "" : field.getAttribute("aria-describedby") ?? "";
    field.setAttribute("aria-describedby", message ? `${id}-mistake` : field.dataset.hint);
    field.ariaInvalid = message ? "true" : null;
  }
  if (!message) return null;
  const mistake = Object.assign(document.createElement("p"), { id: `${id}-mistake`, className: "mistake", role: "alert", textContent: message });
  field?.closest("details")?.setAttribute("open", "");
  return document.querySelector(`[data-mistakes~="${id}"]`).appendChild(mistake);
}

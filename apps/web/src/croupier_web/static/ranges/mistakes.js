// Putting the server's messages beside their fields, and taking them away.

/** Show this message beside a field, or none if it is undefined. Return the message's element. */
export function setMistake(field, message) {
  const id = `${field.id}-mistake`;
  const shown = document.getElementById(id);
  if (shown?.textContent === message) return shown;
  shown?.remove();
  field.dataset.hint ??= shown ? "" : field.getAttribute("aria-describedby") ?? "";
  field.setAttribute("aria-describedby", message ? id : field.dataset.hint);
  if (!message) return field.removeAttribute("aria-invalid");
  field.setAttribute("aria-invalid", "true");
  const mistake = Object.assign(document.createElement("p"), { id, className: "mistake", role: "alert", textContent: message });
  field.closest("details")?.setAttribute("open", "");
  return document.querySelector(`[data-mistakes~="${field.id}"]`).appendChild(mistake);
}

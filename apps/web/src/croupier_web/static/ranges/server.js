// Asking the server about the form as it now is, and saying so when no answer comes.

const GIVE_UP_MILLISECONDS = 15_000;

const failure = document.getElementById("failure");
const reason = failure.querySelector("span");
const retries = [];

export const parse = html => new DOMParser().parseFromString(html, "text/html");

/** Return the text of the answer. After a failure it waits, and returns null once it is time to ask again. */
export async function ask(part, more = {}) {
  const query = new URLSearchParams([...new URLSearchParams(location.search), ...Object.entries(more)]);
  let refusal;
  try {
    const answer = await fetch(`${location.pathname}/${part}?${query}`, { signal: AbortSignal.timeout(GIVE_UP_MILLISECONDS) });
    const text = await answer.text();
    if (answer.ok) return text;
    refusal = parse(text).querySelector(".refusal h1")?.textContent;
  } catch {
    // The network is down, which the usual message covers.
  }
  reason.textContent = refusal ?? reason.dataset.usual;
  failure.hidden = false;
  return new Promise(resolve => retries.push(() => resolve(null)));
}

export function retry() {
  failure.hidden = true;
  for (const wake of retries.splice(0)) wake();
}

document.getElementById("retry").addEventListener("click", retry);
addEventListener("online", retry);

// Away from the table, a bar repeats what the player's dock would say, and keeps a host present.

import { listen } from "./room-events.js";

const bar = document.getElementById("watch");
const [news, clock] = bar.querySelectorAll("span");
const title = document.title;
let dock = null;
let deadline = null;

function show({ parts, seconds }) {
  if ("dock" in parts) {
    dock = new DOMParser().parseFromString(parts.dock, "text/html");
    for (const aside of dock.querySelectorAll("#prompt :is(.who, small, [data-routine])")) aside.remove();
  }
  const turn = dock.querySelector("[data-turn]")?.dataset.turn;
  const request = turn ?? dock.querySelector(".claim")?.dataset.say;
  say(request ?? (dock.getElementById("prompt")?.textContent.trim() || bar.dataset.idle));
  bar.classList.toggle("urgent", Boolean(request ?? dock.querySelector("#prompt strong")));
  document.title = turn ? `${turn} · ${title}` : title;
  deadline = turn && seconds !== null ? performance.now() + 1000 * seconds : null;
  tick();
}

function say(text) {
  if (news.textContent !== text) news.textContent = text;
}

function tick() {
  clock.textContent = deadline === null ? "" : `${Math.max(Math.ceil((deadline - performance.now()) / 1000), 0)} s`;
}

function sayHostIsHere() {
  if (!document.hidden && dock?.querySelector("[data-host]")) fetch(`${bar.dataset.room}/here`).catch(() => {});
}

setInterval(tick, 250);
setInterval(sayHostIsHere, 1000 * bar.dataset.hereSeconds);
listen(`${bar.dataset.room}/events?lang=${document.documentElement.lang}`, show, isCutOff => isCutOff && say(bar.dataset.cutOff));

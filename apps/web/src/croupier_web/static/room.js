// A room's page follows the table, and sends its forms without leaving the page.

import { listen } from "./room-events.js";
import { replacePart } from "./room-parts.js";
import { keepInView } from "./room-fit.js";
import { drawLevelClock, setLevelClock } from "./room-level.js";
import { guardPlaces } from "./room-places.js";
import "./room-sizing.js";

// Longer than a double tap, as in clicks.js.
const REPEAT_MILLISECONDS = 500;
const ARRIVAL_MILLISECONDS = 5000;
const GIVE_UP_MILLISECONDS = 8000;
const READING_MILLISECONDS = 5000;

const room = document.getElementById("room");
const refusal = document.getElementById("refusal");
const outcome = document.getElementById("outcome");
const title = document.title;
let deadline = null;
let busyUntil = 0;
let spoken = [];
let refusedAt = Infinity;
let outcomeTimer = null;
let followTimer = null;

function show({ version, parts, said, seconds, level }) {
  const play = room.querySelector("[data-play]")?.dataset.play;
  if (Object.keys(parts).length) {
    guardPlaces(() => keepInView(() => draw(parts), "dock" in parts), performance.now() < busyUntil);
  }
  room.dataset.version = version;
  deadline = seconds === null ? null : performance.now() + 1000 * seconds;
  setLevelClock(level);
  tick();
  const own = room.querySelector("[data-me]")?.dataset;
  document.title = own?.turn ? `${own.turn} · ${title}` : title;
  const isNewTurn = own?.play !== play && performance.now() > busyUntil;
  const isOldNews = "felt" in parts && performance.now() > refusedAt + READING_MILLISECONDS;
  if (refusal && (isNewTurn || isOldNews)) refusal.textContent = "";
  announce(said);
  followNextTournament();
}

/** Nobody is there to click on a television, so it moves on by itself once the results have been read. */
function followNextTournament() {
  const link = room.querySelector(".television .next-tournament");
  if (link) followTimer ??= setTimeout(() => location.assign(link.href + location.search), READING_MILLISECONDS);
}

function draw(parts) {
  for (const [id, html] of Object.entries(parts)) replacePart(document.getElementById(id), html);
  const me = room.querySelector("[data-me]")?.dataset.me;
  for (const seat of room.querySelectorAll(".seat")) seat.classList.toggle("me", seat.dataset.name === me);
  for (const notice of room.querySelectorAll("[data-by]")) notice.hidden = notice.dataset.by === me;
}

/** The others may take the role from a host whose page has gone silent. */
function sayHostIsHere() {
  if (!document.hidden && room.querySelector("[data-host]")) fetch(`${location.pathname}/here`).catch(() => {});
}

/** Tell a screen reader what happened, and then whatever is new about one's own cards and turn. */
function announce(lines) {
  const own = [...room.querySelectorAll("[data-say]")].map(each => each.dataset.say);
  const news = [...lines, ...own.filter(text => !spoken.includes(text))];
  spoken = own;
  if (news.length) document.getElementById("announcer").textContent = news.join(". ");
}

function tick() {
  drawLevelClock();
  for (const clock of room.querySelectorAll("[data-clock]")) {
    clock.hidden = deadline === null;
    clock.textContent = `${Math.max(Math.ceil((deadline - performance.now()) / 1000), 0)} s`;
  }
}

function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function showConnection(isCutOff, reason) {
  const notice = document.getElementById("connection");
  const text = isCutOff ? sentence(reason ?? notice.dataset.cutOff) : "";
  room.classList.toggle("cut-off", isCutOff);
  if (notice.textContent !== text) notice.textContent = text;
}

function showRefusal({ isDone, message }) {
  if (isDone) return;
  refusal.textContent = sentence(message);
  refusedAt = performance.now();
  refusal.scrollIntoView({ block: "nearest" });
}

function showOutcome({ isDone, message }) {
  outcome.textContent = sentence(message);
  outcome.classList.toggle("refused", !isDone);
  clearTimeout(outcomeTimer);
  outcomeTimer = setTimeout(() => outcome.replaceChildren(), READING_MILLISECONDS * (isDone ? 1 : 2));
}

async function send(form, button) {
  const fields = new URLSearchParams(new FormData(form, button));
  // The version is that of what is on the screen. The server refuses any other.
  fields.set("version", room.dataset.version);
  refusal.textContent = outcome.textContent = "";
  try {
    const answer = await fetch(`${location.pathname}?lang=${document.documentElement.lang}`, {
      method: "POST",
      body: fields,
      headers: { Accept: "application/json" },
      signal: AbortSignal.timeout(GIVE_UP_MILLISECONDS),
    });
    return { isDone: answer.ok, message: (await answer.json()).message };
  } catch {
    reconnect();
    return { isDone: false, message: room.dataset.notSent };
  }
}

room.addEventListener("submit", async event => {
  const form = event.target;
  const isRepeat = performance.now() < busyUntil;
  // Sitting down brings a cookie, so it loads a new page. A second try would find the name taken.
  if ("arrival" in form.dataset && !isRepeat) {
    busyUntil = performance.now() + ARRIVAL_MILLISECONDS;
    return;
  }
  event.preventDefault();
  if (isRepeat) return;
  const earliest = performance.now() + REPEAT_MILLISECONDS;
  busyUntil = Infinity;
  const report = form.closest("#controls, #stand-in") ? showOutcome : showRefusal;
  report(await send(form, event.submitter));
  busyUntil = earliest;
});

setInterval(tick, 250);
if (room.dataset.hereSeconds) setInterval(sayHostIsHere, 1000 * room.dataset.hereSeconds);
const reconnect = listen(room.dataset.events, show, showConnection);

// Steps through the rounds that the page already holds.

import { setAddress } from "./address.js";

const ROUND_MILLISECONDS = 1500;

const battle = document.getElementById("battle");
const [controls, previous, next, again, autoplay, announcer] =
  ["controls", "previous", "next", "again", "autoplay", "announcer"].map(id => document.getElementById(id));
const last = Number(battle.dataset.last);
let round = Number(battle.dataset.round);
let timer = null;

function show(wanted) {
  round = Math.min(Math.max(wanted, 0), last);
  const focused = document.activeElement;
  for (const part of battle.querySelectorAll("[data-from]")) {
    const { from, until = last } = part.dataset;
    part.toggleAttribute("hidden", round < Number(from) || round > Number(until));
  }
  previous.value = round - 1;
  next.value = round + 1;
  previous.disabled = round === 0;
  next.disabled = autoplay.hidden = round === last;
  if (round === last) pause();
  if (focused.hidden || focused.disabled) (round === last ? again : next).focus({ preventScroll: true });

  const told = round === last ? [`told-${round}`, "verdict"] : [`told-${round}`];
  announcer.textContent = told.map(id => document.getElementById(id).textContent).join(". ");
  const address = new URL(location);
  address.searchParams.set("round", round);
  setAddress(address.search);
}

function play() {
  autoplay.textContent = autoplay.dataset.pause;
  timer = setInterval(() => show(round + 1), ROUND_MILLISECONDS);
  show(round + 1);
}

function pause() {
  autoplay.textContent = autoplay.dataset.play;
  clearInterval(timer);
  timer = null;
}

controls.addEventListener("submit", event => {
  event.preventDefault();
  pause();
  show(Number(event.submitter.value));
});
autoplay.addEventListener("click", () => (timer ? pause() : play()));
autoplay.hidden = round === last;

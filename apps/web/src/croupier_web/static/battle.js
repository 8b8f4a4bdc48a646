// Steps through the rounds that the page already holds.

import { showStep } from "./steps.js";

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
  showStep("round", round);
  previous.value = round - 1;
  next.value = round + 1;
  previous.disabled = round === 0;
  next.disabled = autoplay.hidden = round === last;
  if (round === last) pause();
  if (focused.hidden || focused.disabled) (round === last ? again : next).focus({ preventScroll: true });

  const spoken = round === last ? [`caption-${round}`, "verdict"] : [`caption-${round}`];
  announcer.textContent = spoken.map(id => document.getElementById(id).textContent).join(". ");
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

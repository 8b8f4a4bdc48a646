// Steps through the hand that the page already holds.

import { showStep } from "./steps.js";

const [replayer, controls, announcer, streetBack, back, on, streetOn] =
  ["replayer", "controls", "announcer", "street-back", "back", "on", "street-on"].map(id => document.getElementById(id));
const story = replayer.querySelector(".story");
const moves = [...story.querySelectorAll("button")];
const choices = [...replayer.querySelectorAll(".choices button")];
const streets = moves.filter(move => move.matches(".street")).map(move => Number(move.value));
const last = Number(replayer.dataset.last);

function show(step) {
  const focused = document.activeElement;
  showStep("step", step);
  streetBack.value = streets.findLast(start => start < step) ?? 0;
  back.value = Math.max(step - 1, 0);
  on.value = Math.min(step + 1, last);
  streetOn.value = streets.find(start => start > step) ?? last;
  for (const button of [streetBack, back, on, streetOn]) button.disabled = Number(button.value) === step;
  if (focused.disabled) (step ? back : on).focus({ preventScroll: true });

  for (const move of [...moves, ...choices]) move.ariaCurrent = Number(move.value) === step ? "step" : null;
  centre(moves[step]);
  announcer.textContent = [...replayer.querySelectorAll(`#caption-${step}, #graded-${step}`)].map(line => line.textContent).join(". ");
}

/** Scroll the story, where it has a scroll bar of its own, and never the page. */
function centre(move) {
  story.scrollTop = move.offsetTop - (story.clientHeight - move.offsetHeight) / 2;
}

controls.addEventListener("submit", event => {
  event.preventDefault();
  const { submitter } = event;
  const { scrollTop } = story;
  show(Number(submitter.value));
  if (choices.includes(submitter)) document.getElementById("grades").scrollIntoView({ block: "nearest" });
  if (!story.contains(submitter)) return;
  // The move stays under the pointer. On a phone the felt is above the story, and comes into view.
  story.scrollTop = scrollTop;
  replayer.querySelector(".replay").scrollIntoView({ block: "nearest" });
});

addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select, textarea")) return;
  const button = { ArrowLeft: event.shiftKey ? streetBack : back, ArrowRight: event.shiftKey ? streetOn : on }[event.key];
  if (!button) return;
  event.preventDefault();
  if (!button.disabled) show(Number(button.value));
});

centre(moves[Number(replayer.dataset.step)]);

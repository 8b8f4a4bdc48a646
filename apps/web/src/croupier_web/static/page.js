// What every page gains from script. Each game is whole without it.

import "./address.js";
import "./clicks.js";
import "./language.js";
import { revealWhatMatters } from "./view.js";

for (const control of document.querySelectorAll("[data-scripted]")) control.hidden = false;
revealWhatMatters();

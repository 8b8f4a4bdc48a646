// The solver's form: the editor, and the size of the spot, which follows it.

import "../ranges/editor.js";
import { addPart } from "../ranges/results.js";

addPart("size", { names: ["range", "board", "pot", "stack", "bets", "raises", "accuracy", "rake", "rake_cap", "prizes", "other_stacks"], pause: 200 });

// Prints the WebAssembly features that all of the oldest browsers have, for `cargo xtask compat`.

import { lacking, under } from "./data.js";
import { OLDEST } from "./limits.js";

for (const path of under("webassembly")) {
  if (!lacking([path], OLDEST).length) console.log(path.replace("webassembly.", ""));
}

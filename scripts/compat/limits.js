// The browsers that the site is held to, and what it may use although they lack it.

import { readFileSync } from "node:fs";

/** The game plays in these. @type {import("./data.js").Versions} */
export const OLDEST = JSON.parse(
  readFileSync(new URL("../../browsers.json", import.meta.url), "utf8"),
);

/** These must parse a page's inline script, to be told that they are too old. */
export const OLDEST_TOLD = { chrome: "63", firefox: "67", safari: "11.3" };

/** Why the lack of a feature, or of what lies under it, does no harm. @type {Record<string, string>} */
export const EXCUSED = {
  "css.properties.cursor": "A phone has no cursor.",
  "css.properties.forced-color-adjust": "A browser that lacks it forces no colours.",
  "css.properties.text-size-adjust": "It stops phones from enlarging text. Others don't enlarge.",
  "css.properties.text-wrap": "Lines are merely less even.",
  "css.properties.-webkit-tap-highlight-color": "It hides a highlight that the others lack.",
  "css.properties.-webkit-touch-callout": "It hides a long press's menu that only iOS has.",
  "javascript.builtins.ArrayBuffer.detached": "wasm-bindgen's glue tests for it.",
  "javascript.builtins.Intl.Segmenter": "platform/intl.rs then counts code points.",
  "api.Navigator.share": "platform/share.rs then copies.",
  "api.Navigator.canShare": "platform/share.rs then offers no file to send.",
  "api.Navigator.vibrate": "platform/sound.rs tests for it.",
  "api.Navigator.userActivation": "platform/sound.rs tests for it.",
  "api.UserActivation": "It is reached only through the above.",
  "api.Performance.memory": "A namesake: the scripts read the wasm's `memory`.",
  "api.BackgroundFetchManager.fetch": "A namesake: the glue calls the window's `fetch`.",
  "api.HTMLInputElement.capture": "A namesake: the glue sets a listener's `capture`.",
};

// Holds the built pages' styles to the oldest browsers. One plugin reads MDN's data and the other
// Can I Use's, and each knows features that the other misses.

import { BROWSERS } from "./browsers.js";

const HARMLESS_IN_MDN = [
  // A browser that lacks it forces no colours.
  "properties.forced-color-adjust",
  // These turn off habits of phones that the other browsers don't have.
  "properties.text-size-adjust",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
];
const HARMLESS_IN_CAN_I_USE = [
  // A phone has no cursor, and a Mac no touch screen.
  "css3-cursors",
  "css3-cursors-grab",
  "css-touch-action",
  "text-size-adjust",
  // Lines are merely less even.
  "css-text-wrap-balance",
];

export default {
  overrides: [{ files: ["**/*.html"], customSyntax: "postcss-html" }],
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: BROWSERS, allow: { features: HARMLESS_IN_MDN, partialImplementation: true } },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: BROWSERS, ignore: HARMLESS_IN_CAN_I_USE, ignorePartialSupport: true },
    ],
    // Neither plugin knows these colours.
    "declaration-property-value-disallowed-list": { "/./": [/AccentColor/i] },
    "property-no-unknown": true,
  },
};

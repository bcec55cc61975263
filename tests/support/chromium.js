import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
  "chromium-headless-shell",
];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM || candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No Chromium on PATH: install it, or set CHROMIUM to its path.");
  return found;
}

/** This list takes the place of Playwright's own, so it repeats what matters there. */
const DISABLED_FEATURES = [
  // Each window would load its address bar's pop-ups as two pages, at more cost than the game.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
  // These call home.
  "AimEnabled",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // These get in Playwright's way.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

/** How Playwright starts the system's Chromium, kept from calling home. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${DISABLED_FEATURES.join()}`,
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    // A name for loopback that is no secure context, like a phone's view of `serve --lan`.
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
    "--no-first-run",
    "--no-proxy-server",
  ],
};

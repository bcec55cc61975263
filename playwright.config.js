import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/support/chromium.js";

// Two runs can share a machine if each has its own PORT.
const port = Number(process.env.PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test often waits for the game's pauses, so two share each of CI's cores.
  workers: 4,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL,
    launchOptions,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "ru-RU",
    screenshot: "only-on-failure",
  },
  webServer: {
    // It keeps no copies: the tests share it, and seeded chance gives them the same keys.
    command: `cargo xtask serve --no-build --max-copies 0 --port ${port}`,
    url: baseURL,
    timeout: 300_000,
  },
});

import { browserPath, NO_BROWSER } from "./browser.ts";

/** Runs once. Browser tests skip themselves without a browser, which CI must not overlook. */
export function setup() {
  if (browserPath) return;
  if (process.env.CI === "true") throw new Error(NO_BROWSER);
  console.warn(`${NO_BROWSER} The browser tests are skipped.`);
}

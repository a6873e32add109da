import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const NO_BROWSER =
  "No Chrome or Chromium on PATH or in CHROME_PATH. Install one (Debian: apt-get install chromium).";

/** The browser's executable, or undefined. */
export const browserPath = [
  process.env.CHROME_PATH ?? "",
  ...(process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name))),
].find((path) => existsSync(path));

export function launchBrowser() {
  if (!browserPath) throw new Error(NO_BROWSER);
  return chromium.launch({
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

// The tests run the binary in VERBATIM_BIN, and the Chromium in CHROMIUM or on the PATH.
const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  use: {
    viewport: { width: 1280, height: 720 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export { expect };

export const binary = process.env.VERBATIM_BIN ?? "verbatim";

// Each test has a server of its own, with an empty data folder and only the starter pool. A console error fails it.
export const test = base.extend<{ home: string; serverEnv: Record<string, string> }>({
  serverEnv: [{}, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "verbatim-"));
    await use(home);
    rmSync(home, { recursive: true });
  },
  baseURL: async ({ home, serverEnv }, use) => {
    const server = spawn(binary, ["serve", "--no-open", "--addr", "127.0.0.1:0"], {
      env: { ...process.env, VERBATIM_HOME: home, VERBATIM_CARDS: "", VERBATIM_SCRYFALL: "none:", ...serverEnv },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(server, "exit");
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\/\/[\w.]+:\d+/.exec(line);
      if (address) {
        await use(address[0]);
        break;
      }
    }
    server.kill();
    await ended;
  },
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

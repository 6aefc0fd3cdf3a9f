import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const binary = process.env.VERBATIM_BIN ?? "verbatim";

/** Server is a `verbatim serve` on loopback. */
export class Server {
  url = "";
  private stopped: ((signal: NodeJS.Signals) => Promise<unknown>) | undefined;

  constructor(private readonly env: Record<string, string>) {}

  /** start listens where it did before, if it has. */
  async start(): Promise<void> {
    const server = spawn(binary, ["serve", "--no-open", "--addr", this.url ? new URL(this.url).host : "127.0.0.1:0"], {
      env: { ...process.env, VERBATIM_CARDS: "", VERBATIM_SCRYFALL: "none:", ...this.env },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(server, "exit");
    this.stopped = (signal) => {
      server.kill(signal);
      return ended;
    };
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\/\/[\w.]+:\d+/.exec(line);
      if (address) {
        this.url = address[0];
        return;
      }
    }
    throw new Error("the server did not start");
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    await this.stopped?.(signal);
  }
}

interface Fixtures {
  home: string;
  serverEnv: Record<string, string>;
  server: Server;
  /** visitor opens a page in a browser of its own. It may meet refusals and a server that is down, but no other error. */
  visitor: () => Promise<Page>;
}

// Each test has a server of its own, with an empty data folder and only the starter pool. A console error fails it.
export const test = base.extend<Fixtures>({
  serverEnv: [{}, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "verbatim-"));
    await use(home);
    rmSync(home, { recursive: true });
  },
  server: async ({ home, serverEnv }, use) => {
    const server = new Server({ VERBATIM_HOME: home, ...serverEnv });
    await server.start();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  visitor: async ({ browser, baseURL, contextOptions, viewport }, use) => {
    const errors: string[] = [];
    const pages: Page[] = [];
    const expected = /^WebSocket connection to .* failed|^Failed to load resource: (net::|.* status of 4)/;
    await use(async () => {
      const page = await browser.newPage({ ...contextOptions, baseURL, viewport });
      page.on("console", (message) => message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

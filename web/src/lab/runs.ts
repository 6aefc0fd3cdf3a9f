// The browser's runs, which are asked for again for as long as they go on.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { get } from "../api";
import type { LabRun, LabRuns } from "../wire";

const pollDelay = 400;
const retryDelay = 3000;

export const history = signal<LabRuns | undefined>(undefined);

export const isOpen = ({ state }: LabRun): boolean => state === "waiting" || state === "playing";

export async function loadHistory(): Promise<void> {
  history.value = await get<LabRuns>("/lab");
}

/** usePolling asks again and again while it is on, one request at a time. */
export function usePolling(on: boolean, ask: () => Promise<unknown>): void {
  useEffect(() => {
    let timer: number | undefined;
    let wanted = on;
    const later = (delay: number): void => {
      timer = wanted ? setTimeout(() => void ask().then(() => later(pollDelay), () => later(retryDelay)), delay) : undefined;
    };
    later(pollDelay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [on]);
}

export function titleOf({ asked, names }: LabRun): string {
  const [first = "", second = ""] = names;
  return { sim: names.join(" vs "), gauntlet: `${first} against the field`, compare: `${first} or ${second}?`, goldfish: `${first} alone` }[asked.kind];
}

export const gameLink = (run: LabRun, game: number): string => `#/replay/lab/${run.id}/${game}`;

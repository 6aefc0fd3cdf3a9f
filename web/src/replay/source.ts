import { get } from "../api";
import type { HistoryEntry, Replay } from "../wire";
import { fetchReplay } from "./reel";

/** Source is where a replay comes from, and the page that it was opened from. */
export interface Source {
  back: { title: string; href: string };
  /** load also gives the seat to watch from. */
  load: (signal: AbortSignal) => Promise<{ replay: Replay; seat: number; matchOn?: boolean }>;
}

/** sourceAt reads the path after #/replay: a replay's ID, or lab/RUN/GAME. */
export function sourceAt(path: string[]): Source {
  const [id = "", run = "", game = ""] = path.map(encodeURIComponent);
  if (id === "lab") {
    return {
      back: { title: "Lab", href: `#/lab/run/${run}` },
      load: async (signal) => ({ replay: await fetchReplay(`/lab/${run}/games/${game}`, signal), seat: 0 }),
    };
  }
  return {
    back: { title: "History", href: "#/history" },
    load: async (signal) => {
      const [entry, replay] = await Promise.all([get<HistoryEntry>(`/replays/${id}`), fetchReplay(`/replays/${id}/file`, signal)]);
      return { replay, seat: entry.seats[0] ?? (entry.imported ? 0 : -1), matchOn: entry.match_on };
    },
  };
}

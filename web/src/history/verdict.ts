import type { Replay } from "../wire";

/** verdict says in a few words how a game ended. */
export function verdict({ outcome, players }: Pick<Replay, "outcome" | "players">): string {
  const winner = players[outcome?.winner ?? -1];
  return winner ? `${winner.name} wins.` : outcome ? "A draw." : "Cut short.";
}

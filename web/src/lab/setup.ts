// The run that the player is setting up, and the request that it becomes.

import { signal } from "@preact/signals";
import { get, put } from "../api";
import { saveAll } from "../decks/editor";
import type { DeckSummary, NewLabRun, Setting } from "../wire";

export type Kind = NewLabRun["kind"];

export const modes: Record<Kind, { title: string; question: string; games: string }> = {
  sim: { title: "Matchup", question: "Who wins?", games: "Games" },
  gauntlet: { title: "Gauntlet", question: "Against a field", games: "Games per rival" },
  compare: { title: "Compare", question: "Is this swap better?", games: "Games per rival" },
  goldfish: { title: "Goldfish", question: "How fast is it?", games: "Games" },
};

export const bots = { heuristic: "Normal", search: "Hard (slow)", random: "Plays at random" };

/** Setup holds numbers as they were typed. */
export interface Setup {
  kind: Kind;
  deck: string;
  /** The other deck of a comparison. */
  version: string;
  opponents: string[];
  /** The decks that have been ticked or unticked. Of the others, the starter decks are in the field. */
  field: Record<string, boolean>;
  weighted: boolean;
  weights: Record<string, string>;
  bot: string;
  rivalBot: string;
  games: string;
  seed: string;
}

const usual: Setup = { kind: "gauntlet", deck: "", version: "", opponents: [""], field: {}, weighted: false, weights: {}, bot: "heuristic", rivalBot: "heuristic", games: "500", seed: "1" };

// These outlive the page, so that a visit to the builder or to a replay loses nothing.
export const decks = signal<DeckSummary[]>([]);
export const setup = signal(usual);

export const change = (changes: Partial<Setup>): void => void (setup.value = { ...setup.value, ...changes });

export const deckOf = (id: string | undefined): DeckSummary | undefined => decks.value.find((deck) => deck.id === id);

export const fielded = (kind: Kind): boolean => kind === "gauntlet" || kind === "compare";

export async function loadDecks(): Promise<void> {
  await saveAll();
  decks.value = await get<DeckSummary[]>("/decks");
}

const setting = "/settings/lab";

export const saveSetup = (): Promise<Setting> => put(setting, { value: JSON.stringify(setup.value) });

/** loadSetup brings back the last run that was started, unless another is being set up. */
export async function loadSetup(): Promise<void> {
  const { value } = await get<Setting>(setting);
  if (value && setup.value === usual) {
    change(JSON.parse(value) as Setup);
  }
}

/** Lineup is the decks that a setup means, with others in the place of any that are gone or unchosen. */
export interface Lineup {
  /** The player's deck, and then its other version or its opponents. */
  tested: DeckSummary[];
  /** The decks that have a commander if the player's does, and otherwise none. */
  alike: DeckSummary[];
  field: DeckSummary[];
}

export function lineupOf({ kind, deck, version, opponents, field }: Setup): Lineup {
  const own = deckOf(deck) ?? decks.value.find(({ starter }) => starter);
  if (!own) {
    return { tested: [], alike: [], field: [] };
  }
  const alike = decks.value.filter(({ commander }) => commander === own.commander);
  const tested = [own];
  for (const id of { sim: opponents, compare: [version], gauntlet: [], goldfish: [] }[kind]) {
    const spare = alike.find((other) => !tested.includes(other) && (other.starter ?? kind === "compare"));
    tested.push(alike.find((other) => other.id === id) ?? spare ?? own);
  }
  return { tested, alike, field: fielded(kind) ? alike.filter(({ id, starter }) => field[id] ?? starter) : [] };
}

export const weightOf = ({ weighted, weights }: Setup, id: string): number => (weighted ? Number(weights[id] ?? 1) : 1);

export function requestOf(from: Setup): NewLabRun {
  const { tested, field } = lineupOf(from);
  const rivals = fielded(from.kind) ? [from.rivalBot] : tested.slice(1).map(() => from.rivalBot);
  return {
    kind: from.kind,
    decks: tested.map(({ id }) => id),
    field: field.map(({ id }) => ({ deck: id, weight: weightOf(from, id) })),
    bots: [from.bot, ...rivals],
    games: Number(from.games),
    seed: Number(from.seed),
  };
}

// The match that the player is setting up, and the request that it becomes.

import { get, put } from "../api";
import type { DeckSummary, NewTable, Setting } from "../wire";
import { counted } from "../words";

export const bots = { easy: "Easy", heuristic: "Normal", search: "Hard", random: "Plays at random" };
export const mostOpponents = 5;

/** Opponent is a bot and its deck's id. With no id, a deck is picked for it. */
export interface Opponent {
  deck: string;
  bot: string;
}

export interface Setup {
  deck: string;
  opponents: Opponent[];
  bestOf: number;
  blanks: boolean;
}

export const newOpponent: Opponent = { deck: "", bot: "heuristic" };

const setting = "/settings/match";

export const saveSetup = (setup: Setup): Promise<Setting> => put(setting, { value: JSON.stringify(setup) });

/** loadSetup is the last match that was started, less whatever is no longer on offer. */
export async function loadSetup(loading: Promise<DeckSummary[]>): Promise<Setup> {
  const [decks, { value }] = await Promise.all([loading, get<Setting>(setting)]);
  const offered = (id: string): string | undefined => decks.find((deck) => deck.id === id)?.id;
  const first = decks.find((deck) => deck.starter)?.id ?? "";
  try {
    const last = JSON.parse(value) as Setup;
    const [one = newOpponent, ...others] = last.opponents
      .slice(0, mostOpponents)
      .map(({ deck, bot }) => ({ deck: offered(deck) ?? "", bot: bot in bots ? bot : newOpponent.bot }));
    return { deck: offered(last.deck) ?? first, opponents: [one, ...others], bestOf: last.bestOf === 3 ? 3 : 1, blanks: false };
  } catch {
    return { deck: first, opponents: [newOpponent], bestOf: 1, blanks: false };
  }
}

/** chosenDecks are the decks that the player has named, each once. */
export const chosenDecks = (setup: Setup, decks: DeckSummary[]): DeckSummary[] =>
  decks.filter(({ id }) => id === setup.deck || setup.opponents.some(({ deck }) => deck === id));

/** obstacle is what a deck has that keeps it from being played, if anything. Its sideboard never does. */
export function obstacle(deck: DeckSummary, blanks: boolean): string | undefined {
  if (deck.size === 0) {
    return "no cards";
  }
  if (deck.main_unknown > 0) {
    return counted(deck.main_unknown, "unknown card");
  }
  return deck.main_unsupported > 0 && !blanks ? counted(deck.main_unsupported, "unsupported card") : undefined;
}

/** needingBlanks are the chosen decks that cannot start without blanks, or else the player's if it could sideboard one in. */
export function needingBlanks(setup: Setup, decks: DeckSummary[]): DeckSummary[] {
  const needy = chosenDecks(setup, decks).filter((deck) => deck.main_unsupported > 0);
  return needy.length > 0 ? needy : decks.filter((deck) => setup.bestOf > 1 && deck.id === setup.deck && deck.unsupported > 0);
}

/** blanksAgreed is whether the player has agreed to blanks here, or already for each deck that needs them. */
export const blanksAgreed = (setup: Setup, decks: DeckSummary[]): boolean => {
  const needy = needingBlanks(setup, decks);
  return needy.length > 0 && (setup.blanks || needy.every((deck) => deck.blanks));
};

/** tableFor gives each opponent without a deck one that suits the player's, and that nobody else has if that can be. */
export function tableFor(setup: Setup, decks: DeckSummary[]): NewTable {
  const blanks = blanksAgreed(setup, decks);
  const commander = decks.find(({ id }) => id === setup.deck)?.commander;
  const suitable = decks.filter((deck) => (commander ? deck.commander && !obstacle(deck, blanks) : deck.starter && !deck.commander));
  const taken = new Set(chosenDecks(setup, decks).map(({ id }) => id));
  const surprise = (): string => {
    const free = suitable.filter(({ id }) => !taken.has(id));
    const choices = free.length > 0 ? free : suitable;
    const id = choices[Math.floor(Math.random() * choices.length)]?.id ?? setup.deck;
    taken.add(id);
    return id;
  };
  const opponents = setup.opponents.map(({ deck, bot }) => ({ deck: deck || surprise(), bot }));
  return { seats: [{ deck: setup.deck }, ...opponents], best_of: setup.bestOf, blanks };
}

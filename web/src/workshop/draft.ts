import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { del, get, messageOf, post } from "../api";
import { forgetCards } from "../cards";
import { isGuest } from "../host/me";
import type { CardReading, MadeUp, WorkshopCard } from "../wire";

/** Draft is the card on the bench. Its id is 0 until it is saved, and base is what it was when opened or last saved. */
export interface Draft {
  id: number;
  typed: MadeUp;
  base: MadeUp;
}

export const emptyCard: MadeUp = { name: "", type: "" };

// The draft outlives the page, so that it is still there after a game.
export const draft = signal<Draft>({ id: 0, typed: emptyCard, base: emptyCard });
export const saved = signal<WorkshopCard[]>([]);

export const hasSize = (card: MadeUp): boolean => /creature|vehicle|spacecraft/i.test(card.type);
export const hasLoyalty = (card: MadeUp): boolean => /planeswalker/i.test(card.type);

/** shownFields leaves out a size or loyalty that was typed for an earlier type. */
const shownFields = (card: MadeUp): MadeUp => ({
  ...card,
  pt: hasSize(card) ? (card.pt ?? "") : "",
  loyalty: hasLoyalty(card) ? (card.loyalty ?? "") : "",
});

const fields = ["name", "cost", "type", "text", "pt", "loyalty"] as const;

export const isChanged = ({ typed, base }: Draft): boolean => fields.some((field) => (typed[field] ?? "") !== (base[field] ?? ""));

export function open(id: number, typed: MadeUp): void {
  draft.value = { id, typed, base: typed };
}

export function edit(change: Partial<MadeUp>): void {
  draft.value = { ...draft.value, typed: { ...draft.value.typed, ...change } };
}

export async function refresh(): Promise<void> {
  saved.value = await get<WorkshopCard[]>("/workshop/cards");
}

export async function save(): Promise<WorkshopCard> {
  const { id, typed, base } = draft.value;
  const stored = saved.value.find((card) => card.id === id);
  if (isGuest() && stored && !isChanged(draft.value)) {
    return stored;
  }
  const card = await post<WorkshopCard>("/workshop/cards", { id, card: shownFields(typed) });
  // What was typed while the request ran is kept, and so is another card that was opened.
  if (draft.value.base === base) {
    draft.value = { ...draft.value, id: card.id, base: { ...typed } };
  }
  forgetCards();
  await refresh();
  return card;
}

export async function remove(): Promise<void> {
  await del(`/workshop/cards/${draft.value.id}`);
  open(0, emptyCard);
  forgetCards();
  await refresh();
}

const typingPause = 90;

/** useReading is the server's reading of a draft. It keeps the last one until the next arrives. */
export function useReading({ id, typed }: Draft): { reading?: CardReading; failure?: string } {
  const [state, setState] = useState<{ reading?: CardReading; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      post<CardReading>("/workshop/read", { id, card: shownFields(typed) }).then(
        (reading) => wanted && setState({ reading }),
        (error: unknown) => wanted && setState({ failure: messageOf(error) }),
      );
    }, typingPause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, typed]);
  return state;
}

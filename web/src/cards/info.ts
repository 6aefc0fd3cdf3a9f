import { signal, type Signal } from "@preact/signals";
import { get } from "../api";
import type { CardInfo, PrintedFace } from "../wire";

const known = new Map<string, Signal<CardInfo | undefined>>();

const lent = signal<Map<string, CardInfo> | undefined>(undefined);

/** lendCards puts these cards, by name, in the place of all the server's, until it is called with none. */
export const lendCards = (cards?: Map<string, CardInfo>): void => void (lent.value = cards);

/** useCardInfo is the printed card with this name, once it has been fetched. A token's name has none. */
export function useCardInfo(name: string | undefined): CardInfo | undefined {
  if (!name) {
    return undefined;
  }
  if (lent.value) {
    return lent.value.get(name);
  }
  let info = known.get(name);
  if (!info) {
    const fetched = (info = signal<CardInfo | undefined>(undefined));
    known.set(name, fetched);
    get<CardInfo>(`/card?name=${encodeURIComponent(name)}`).then(
      (card) => (fetched.value = card.faces.length > 0 ? card : undefined),
      () => known.delete(name),
    );
  }
  return info.value;
}

/** faceNamed is the face with this name, or else the front. */
export const faceNamed = (card: CardInfo | undefined, name: string): PrintedFace | undefined =>
  card?.faces.find((face) => face.name === name) ?? card?.faces[0];

/** forgetCards is for when the server's cards have changed. */
export const forgetCards = (): void => known.clear();

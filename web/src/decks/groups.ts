import type { CardInfo, DeckLine } from "../wire";
import type { Editor } from "./editor";

/** Item is a line with its card, unless the name is unknown. */
export type Item = DeckLine & { card: CardInfo | undefined };

/** itemsOf is the lines of some sections, by mana value and then name. */
export function itemsOf(editor: Editor, ...sections: string[]): Item[] {
  return editor.lines.value
    .filter((line) => sections.includes(line.section))
    .map((line) => ({ ...line, card: editor.card(line.name) }))
    .sort((a, b) => (a.card?.mana_value ?? -1) - (b.card?.mana_value ?? -1) || a.name.localeCompare(b.name));
}

export const kinds = ["Unknown", "Creatures", "Other spells", "Lands"] as const;

export function kindOf({ card }: Item): (typeof kinds)[number] {
  const type = card?.faces[0]?.type;
  return type === undefined ? "Unknown" : type.includes("Land") ? "Lands" : type.includes("Creature") ? "Creatures" : "Other spells";
}

export const isSpell = (item: Item): boolean => item.card !== undefined && kindOf(item) !== "Lands";

const steps = ["0–1", "2", "3", "4", "5", "6+"];

/** curveOf sorts the spells among the items into steps of mana value. */
export function curveOf(items: Item[]): [label: string, items: Item[]][] {
  const step = (item: Item): number => Math.min(Math.max(item.card?.mana_value ?? 0, 1), steps.length) - 1;
  return steps.map((label, i) => [label, items.filter((item) => isSpell(item) && step(item) === i)]);
}

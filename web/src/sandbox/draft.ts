import { effect, signal } from "@preact/signals";
import board from "./examples/four-players.yaml?raw";
import layers from "./examples/layers.yaml?raw";
import milled from "./examples/milled-card.yaml?raw";
import empty from "./examples/position.yaml?raw";
import stack from "./examples/stack.yaml?raw";

export const examples = {
  "The stack": stack,
  "A layers puzzle": layers,
  "Casting a milled card": milled,
  "Four players": board,
  "Just a position": empty,
};

/** Draft is the text in the editor, and which of its scenarios is chosen. */
export interface Draft {
  text: string;
  chosen: number;
}

const key = "sandbox.draft";

function stored(): Draft {
  try {
    const { text, chosen } = JSON.parse(localStorage.getItem(key) ?? "{}") as Partial<Draft>;
    return { text: text ?? stack, chosen: chosen ?? 0 };
  } catch {
    return { text: stack, chosen: 0 };
  }
}

export const draft = signal(stored());

/** displaced is the player's own text that an example or a file has taken the place of. */
export const displaced = signal<Draft | undefined>(undefined);

effect(() => {
  const value = JSON.stringify(draft.value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // Storage is full or switched off. The draft then lasts as long as the page.
  }
});

/** load puts other text in the editor. */
export function load(text: string, chosen = 0): void {
  const old = draft.value;
  if (old.text.trim() !== "" && !Object.values(examples).includes(old.text)) {
    displaced.value = old;
  } else if (displaced.value?.text === text) {
    displaced.value = undefined;
  }
  draft.value = { text: text.replace(/\r\n?/g, "\n"), chosen };
}

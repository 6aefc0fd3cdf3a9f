import { effect, signal, type Signal } from "@preact/signals";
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

/** kept is a draft that the browser stores. If storage is full or switched off, it lasts as long as the page. */
function kept<T extends Draft | null>(key: string, initial: T): Signal<T | Draft> {
  const value = signal<T | Draft>(initial);
  try {
    const { text, chosen } = JSON.parse(localStorage.getItem(key) ?? "") as Partial<Draft>;
    if (typeof text === "string") {
      value.value = { text, chosen: chosen ?? 0 };
    }
  } catch {
    // Nothing usable was stored.
  }
  effect(() => {
    const json = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, json);
    } catch {
      // The next change tries again.
    }
  });
  return value;
}

export const draft = kept<Draft>("sandbox.draft", { text: stack, chosen: 0 });

/** displaced is the player's own text that an example or a file has taken the place of. */
export const displaced = kept("sandbox.displaced", null);

/** load puts other text in the editor. */
export function load(text: string, chosen = 0): void {
  const old = draft.value;
  if (old.text.trim() !== "" && !Object.values(examples).includes(old.text)) {
    displaced.value = old;
  } else if (displaced.value?.text === text) {
    displaced.value = null;
  }
  draft.value = { text: text.replace(/\r\n?/g, "\n"), chosen };
}

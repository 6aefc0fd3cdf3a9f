import type { ReadonlySignal } from "@preact/signals";
import type { Question } from "../../wire";

/** Mark is how the board shows an object's part in the open question. */
export interface Mark {
  state?: "playable" | "selectable" | "selected" | "paying";
  badge?: string;
}

/** Link is an arrow for something that has been chosen and not yet sent. */
export interface Link {
  from: number;
  to: number;
  kind: "attack" | "block" | "target";
}

/** Command is a button, and the key that presses it. */
export interface Command {
  label: string;
  run: () => void;
  key?: string;
  disabled?: boolean;
}

/** Answer sends picks, or a name, for the open question. */
export type Answer = (picks: number[], name?: string) => void;

/** Draft is an answer that is being put together. Each kind of question has its own. */
export interface Draft {
  readonly question: Question;
  /** inDialog says that the question starts in a dialog, and not on the board. */
  readonly inDialog: boolean;
  /** commands are the main button, and then the lesser ones. */
  commands(): [Command, ...Command[]];
  /** chosen is a value that is replaced whenever the answer changes. */
  readonly chosen?: ReadonlySignal<unknown>;
  hint?(): string;
  mark?(id: number): Mark;
  /** click says whether the object has a part in the question. */
  click?(id: number, element: Element): boolean;
  links?(): Link[];
  /** back takes back what has been chosen, and says whether there was anything. */
  back?(): boolean;
}

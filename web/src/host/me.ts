import { signal } from "@preact/signals";
import { get } from "../api";
import type { Me } from "../wire";

/** me is what this browser is to the server, once that is known. */
export const me = signal<Me | undefined>(undefined);

/** isGuest is false until the server says otherwise. It refuses a guest whatever the page offers. */
export const isGuest = (): boolean => me.value?.host === false;

get<Me>("/me").then(
  (answer) => (me.value ??= answer),
  () => undefined, // each page says for itself that the server cannot be reached
);

import "./decks.css";
import type { JSX } from "preact";
import { Builder } from "./Builder";
import { Shelf } from "./Shelf";

/** DecksPage is all the decks at #/decks, and the builder at #/decks/ID. */
export function DecksPage({ path: [id] }: { path: string[] }): JSX.Element {
  return id ? <Builder key={id} id={id} /> : <Shelf />;
}

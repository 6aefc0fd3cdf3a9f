import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, post } from "../api";
import { Art, ManaSymbol, paint } from "../cards";
import { go } from "../router";
import type { DeckDetail, DeckSummary } from "../wire";
import { capitalized, counted } from "../words";
import { Failure, useAttempt } from "./Dialog";
import { saveAll } from "./editor";
import { ImportDialog, importFiles, useDrop } from "./Import";

const manyDecks = 8;

function Tile({ deck }: { deck: DeckSummary }): JSX.Element {
  const face = deck.signature?.faces[0] ?? { name: deck.name, type: "" };
  return (
    <a class="shelf-tile" href={`#/decks/${deck.id}`} style={paint(face)}>
      <span class="shelf-art">
        <Art face={face} />
        <span class="shelf-colors">
          {[...deck.colors].map((letter) => (
            <ManaSymbol key={letter} symbol={letter} />
          ))}
        </span>
        <span class="shelf-flags">
          {deck.unknown > 0 && <span class="decks-flag">{deck.unknown} unknown</span>}
          {deck.unsupported > 0 && <span class="decks-flag">{deck.blanks ? counted(deck.unsupported, "blank") : `${deck.unsupported} unsupported`}</span>}
        </span>
      </span>
      <strong>{deck.name}</strong>
      <span class="muted">
        {counted(deck.size, "card")} · {capitalized(deck.format)}
      </span>
    </a>
  );
}

/** Shelf is every deck, and the ways to get another. */
export function Shelf(): JSX.Element {
  const [decks, setDecks] = useState<DeckSummary[]>();
  const [pasted, setPasted] = useState<string>();
  const [filter, setFilter] = useState("");
  const { attempt, busy, failure } = useAttempt();
  const refresh = async (): Promise<void> => {
    await saveAll();
    setDecks(await get<DeckSummary[]>("/decks"));
  };
  const receive = (files: File[]): void => {
    setPasted(undefined);
    attempt(() => importFiles(files).finally(refresh));
  };
  const dragging = useDrop(receive, setPasted);
  useEffect(() => attempt(refresh), []);

  const own = decks?.filter((deck) => !deck.starter) ?? [];
  const create = (): void => attempt(async () => go("decks", (await post<DeckDetail>("/decks")).summary.id));
  return (
    <div class="page shelf">
      <header>
        <h1>Your decks</h1>
        {own.length > manyDecks && <input type="search" aria-label="Find a deck" placeholder="Find a deck" value={filter} onInput={(event) => setFilter(event.currentTarget.value)} />}
      </header>
      <Failure text={failure} />
      <div class="shelf-tiles">
        <button class="shelf-tile shelf-action" disabled={busy} onClick={create}>
          <span aria-hidden="true">+</span>
          <strong>New deck</strong>
          <small class="muted">Build one card by card</small>
        </button>
        <button class="shelf-tile shelf-action" onClick={() => setPasted("")}>
          <span aria-hidden="true">↓</span>
          <strong>Import</strong>
          <small class="muted">Paste a list or drop files</small>
        </button>
        {own.map((deck) => deck.name.toLowerCase().includes(filter.toLowerCase()) && <Tile key={deck.id} deck={deck} />)}
      </div>
      <h2>Starter decks</h2>
      <div class="shelf-tiles">{decks?.map((deck) => deck.starter && <Tile key={deck.id} deck={deck} />)}</div>
      {pasted !== undefined && <ImportDialog key={pasted} initial={pasted} receive={receive} close={() => setPasted(undefined)} />}
      {dragging && <div class="shelf-drop">Drop to import</div>}
    </div>
  );
}

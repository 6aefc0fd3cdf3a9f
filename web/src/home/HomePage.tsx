import "./home.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import type { DeckSummary } from "../wire";
import { DeckGallery } from "./DeckGallery";
import { Download, downloads } from "./Download";
import { MatchPanel } from "./MatchPanel";
import { OpenTables } from "./OpenTables";
import { loadSetup, type Setup } from "./setup";

/** HomePage is where a match is set up. */
export function HomePage(): JSX.Element {
  const [decks, setDecks] = useState<DeckSummary[]>();
  const [setup, setSetup] = useState<Setup>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const loading = get<DeckSummary[]>("/decks");
    Promise.all([loading, loadSetup(loading)]).then(
      ([loaded, last]) => {
        setDecks(loaded);
        setSetup((begun) => begun ?? last);
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [downloads.value]);
  const change = (changes: Partial<Setup>): void => setSetup((old) => old && { ...old, ...changes });

  return (
    <div class="home page">
      <div class="home-main">
        <OpenTables />
        <header>
          <h1>Choose your deck</h1>
          <p class="muted">Cards are played straight from their text.</p>
        </header>
        {failure && (
          <p class="error" role="alert">
            {failure}
          </p>
        )}
        {decks && setup && <DeckGallery decks={decks} chosen={setup.deck} choose={(deck) => change({ deck })} />}
      </div>
      {decks && setup && (
        <div class="home-side">
          <MatchPanel setup={setup} decks={decks} change={change} />
          <Download />
        </div>
      )}
      <footer class="muted">
        Verbatim is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. Portions of the materials used are
        property of Wizards of the Coast. ©Wizards of the Coast LLC. Downloaded cards, rulings and pictures come from Scryfall.
      </footer>
    </div>
  );
}

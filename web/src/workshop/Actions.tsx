import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { get, messageOf, post } from "../api";
import { isGuest } from "../host/me";
import { go } from "../router";
import type { CardReading, DeckDetail, DeckSummary, NewTable, OpenedTable, TrialDeck } from "../wire";
import { sentence } from "../words";
import { draft, isChanged, remove, save } from "./draft";

const sparringDeck = "green";

async function tryIt(): Promise<undefined> {
  const card = await save();
  const deck = await post<TrialDeck>(`/workshop/cards/${card.id}/trial`);
  const table: NewTable = { seats: [{ deck: deck.id }, { deck: sparringDeck, bot: "heuristic" }] };
  go("table", (await post<OpenedTable>("/tables", table)).id);
}

/** addTo saves the card and adds one copy to a deck, or with no id to a new deck. */
async function addTo(id?: string): Promise<JSX.Element> {
  const { name } = (await save()).info;
  id ??= (await post<DeckDetail>("/decks", { name })).summary.id;
  const { summary, lines } = await post<DeckDetail>(`/decks/${id}/cards`, { section: "main", name, count: 1 });
  const copies = lines.find((line) => line.section === "main" && line.name === name)?.count ?? 1;
  return (
    <>
      <a href={`#/decks/${id}`}>{summary.name}</a> now has {copies === 1 ? "1 copy" : `${copies} copies`}.
    </>
  );
}

/** Actions are what can be done with the card on the bench. Each saves it first. */
export function Actions({ reading }: { reading: CardReading | undefined }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ note: JSX.Element | undefined; about: unknown }>();
  const [decks, setDecks] = useState<DeckSummary[]>();
  const [deleting, setDeleting] = useState<number>();
  const { id, typed } = draft.value;
  const unchanged = id !== 0 && !isChanged(draft.value);
  const blocked = !reading || !!reading.problem || !!reading.name_problem;

  const run = (action: () => Promise<JSX.Element | undefined>) => (): void => {
    if (busy) {
      return;
    }
    setBusy(true);
    void action()
      .catch((error: unknown) => <span class="error">{sentence(messageOf(error))}</span>)
      .then((note) => {
        setOutcome({ note, about: draft.value.typed });
        setBusy(false);
      });
  };

  const listDecks = async (): Promise<undefined> => {
    setDecks((await get<DeckSummary[]>("/decks")).filter((deck) => !deck.starter));
  };
  const choose = (deck?: string) =>
    run(async () => {
      const note = await addTo(deck);
      await listDecks();
      return note;
    });

  if (isGuest() && !unchanged) {
    return (
      <p class="muted">
        Only <a href="#/host">the host</a> can save made-up cards. You can see how any card is read, play the host’s cards as they are, and play your own in the{" "}
        <a href="#/sandbox">sandbox</a>.
      </p>
    );
  }
  return (
    // A button that is disabled while busy would lose the keyboard's focus.
    <div class="workshop-actions" aria-busy={busy}>
      <div>
        <button class="button primary" disabled={blocked || !reading.info.supported} onClick={run(tryIt)}>
          Try it in a game
        </button>
        {!isGuest() && (
          <button class="button" disabled={blocked || unchanged} onClick={run(() => save().then(() => undefined))}>
            {unchanged ? "✓ Saved" : "Save"}
          </button>
        )}
        <button class="button" disabled={blocked} aria-expanded={!!decks} onClick={decks ? () => setDecks(undefined) : run(listDecks)}>
          Add to a deck
        </button>
        {id !== 0 && !isGuest() && (
          <button
            class="button danger"
            onBlur={() => setDeleting(undefined)}
            onClick={deleting === id ? run(() => remove().then(() => undefined)) : () => setDeleting(id)}
          >
            {deleting === id ? "Really delete?" : "Delete"}
          </button>
        )}
      </div>
      {decks && (
        <div class="workshop-decks" role="group" aria-label="Add one copy to">
          {decks.map((deck) => (
            <button key={deck.id} class="button" disabled={blocked} onClick={choose(deck.id)}>
              {deck.name}
            </button>
          ))}
          <button class="button" disabled={blocked} onClick={choose()}>
            + New deck
          </button>
        </div>
      )}
      <p role="status">{outcome?.about === typed && outcome.note}</p>
    </div>
  );
}

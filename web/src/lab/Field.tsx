import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { messageOf } from "../api";
import { ManaText } from "../cards";
import { importFile } from "../decks/Import";
import { obstacle } from "../home/setup";
import type { DeckSummary } from "../wire";
import { counted } from "../words";
import { change, deckOf, fielded, lineupOf, loadDecks, setup, weightOf, type Lineup } from "./setup";

/** What became of the last files: a line for all, and one for each that did not join the field. */
const arrival = signal<{ summary: string; failures: string[] }>({ summary: "", failures: [] });

export const forgetFiles = (): void => void (arrival.value = { summary: "", failures: [] });

/** whyLeftOut is what keeps a new deck out of the field. */
function whyLeftOut(deck: DeckSummary): string | undefined {
  const trouble = obstacle(deck, deck.blanks);
  if (trouble) {
    return `it has ${trouble}`;
  }
  return lineupOf(setup.value).alike.includes(deck) ? undefined : `it has ${deck.commander ? "a commander, and your deck has none" : "no commander, and your deck has one"}`;
}

async function importAll(files: File[]): Promise<void> {
  const failures: string[] = [];
  const saved: { file: File; id: string }[] = [];
  for (const [i, file] of files.entries()) {
    arrival.value = { summary: `Reading file ${i + 1} of ${files.length}…`, failures: [] };
    await importFile(file).then(
      (id) => saved.push({ file, id }),
      (error: unknown) => failures.push(messageOf(error).includes(file.name) ? messageOf(error) : `${file.name}: ${messageOf(error)}`),
    );
  }
  await loadDecks().catch((error: unknown) => failures.push(messageOf(error)));
  const joined: Record<string, boolean> = {};
  for (const { file, id } of saved) {
    const deck = deckOf(id);
    const why = deck && whyLeftOut(deck);
    if (why) {
      failures.push(`${file.name} is saved, but left out of the field: ${why}.`);
    } else {
      joined[id] = true;
    }
  }
  change({ field: { ...setup.value.field, ...joined } });
  arrival.value = { summary: `${Object.keys(joined).length} of ${counted(files.length, "file")} joined the field.`, failures };
}

let importing = Promise.resolve();

/** addFiles saves each file as a deck, and puts it in the field. */
export function addFiles(files: File[]): void {
  change({ kind: fielded(setup.value.kind) ? setup.value.kind : "gauntlet" });
  importing = importing.then(() => importAll(files));
}

function Rival({ deck, chosen, total }: { deck: DeckSummary; chosen: boolean; total: number }): JSX.Element {
  const { field, weighted, weights } = setup.value;
  const trouble = obstacle(deck, deck.blanks);
  return (
    <li>
      <label class="decks-check">
        <input type="checkbox" aria-label={deck.name} checked={chosen} onChange={(event) => change({ field: { ...field, [deck.id]: event.currentTarget.checked } })} />
        <span class="lab-rival">
          {deck.name}
          {trouble && <small class="error">⚠ {trouble}</small>}
        </span>
        <span class="lab-colors">
          <ManaText text={deck.colors.replace(/./g, "{$&}")} />
        </span>
      </label>
      {weighted && chosen && (
        <>
          <input
            type="number"
            required
            min="0.001"
            max="1000000"
            step="any"
            aria-label={`Weight of ${deck.name}`}
            value={weights[deck.id] ?? "1"}
            onInput={(event) => change({ weights: { ...weights, [deck.id]: event.currentTarget.value } })}
          />
          <small class="muted lab-share">{total > 0 ? Math.round((100 * weightOf(setup.value, deck.id)) / total) : 0}%</small>
        </>
      )}
    </li>
  );
}

/** Field chooses the rivals, and their weights. */
export function Field({ lineup: { alike, field } }: { lineup: Lineup }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const total = field.reduce((sum, { id }) => sum + weightOf(setup.value, id), 0);
  const choose = (wanted: (deck: DeckSummary) => boolean) => (): void =>
    change({ field: { ...setup.value.field, ...Object.fromEntries(alike.map((deck) => [deck.id, wanted(deck)])) } });
  const receive = (input: HTMLInputElement): void => {
    addFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <div class="lab-field" role="group" aria-label="The field">
      <header>
        <span class="lab-label">Field · {field.length}</span>
        <button type="button" class="decks-chip" onClick={choose((deck) => !obstacle(deck, deck.blanks))}>
          All
        </button>
        <button type="button" class="decks-chip" onClick={choose((deck) => deck.starter ?? false)}>
          Starters
        </button>
        <button type="button" class="decks-chip" onClick={choose(() => false)}>
          None
        </button>
      </header>
      <ul>
        {alike.map((deck) => (
          <Rival key={deck.id} deck={deck} chosen={field.includes(deck)} total={total} />
        ))}
      </ul>
      <footer>
        <button type="button" class="lab-add" onClick={() => chooser.current?.click()}>
          Drop or choose deck files…
        </button>
        <label class="decks-check">
          <input type="checkbox" checked={setup.value.weighted} onChange={(event) => change({ weighted: event.currentTarget.checked })} />
          Weights
        </label>
      </footer>
      <input type="file" multiple hidden ref={chooser} onChange={(event) => receive(event.currentTarget)} />
      <div class="lab-arrival" role="status" aria-label="Files">
        {arrival.value.summary}
        {arrival.value.failures.map((failure, i) => (
          <p key={i} class="error">
            {failure}
          </p>
        ))}
      </div>
    </div>
  );
}

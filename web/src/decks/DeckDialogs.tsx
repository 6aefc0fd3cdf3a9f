import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { del, get, post } from "../api";
import { obstacle } from "../home/setup";
import { go } from "../router";
import type { DeckExport, DeckSummary, NewTable, OpenedTable } from "../wire";
import { counted } from "../words";
import { BlanksChoice } from "./Checks";
import { Dialog, useAttempt } from "./Dialog";
import type { Editor } from "./editor";

interface Props {
  editor: Editor;
  close: () => void;
}

async function saved(editor: Editor): Promise<void> {
  if (!(await editor.save())) {
    throw new Error(editor.failure.value);
  }
}

export function ExportDialog({ editor, close }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [copied, setCopied] = useState(false);
  const { attempt, failure } = useAttempt();
  const load = async (): Promise<void> => {
    await saved(editor);
    setText((await get<DeckExport>(`/decks/${editor.id}/arena`)).text);
  };
  useEffect(() => attempt(load), []);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      throw new Error("This browser does not let the page copy. Select the text, and copy it yourself.");
    }
    setCopied(true);
  };
  const buttons = text && (
    <>
      <a class="button" download={`${editor.name.value}.txt`} href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}>
        Download
      </a>
      <button class="button primary" onClick={() => attempt(copy)}>
        {copied ? "✓ Copied" : "Copy"}
      </button>
    </>
  );
  return (
    <Dialog title="Export for Arena" close={close} buttons={buttons} failure={failure}>
      <textarea aria-label="Arena text" readOnly value={text} />
    </Dialog>
  );
}

export function DeleteDialog({ editor, close }: Props): JSX.Element {
  const { attempt, busy, failure } = useAttempt();
  const remove = async (): Promise<void> => {
    await editor.save();
    await del(`/decks/${editor.id}`);
    editor.discard();
    editor.saved.value = undefined;
    go("decks");
  };
  const button = (
    <button class="button danger" disabled={busy} onClick={() => attempt(remove)}>
      Delete for good
    </button>
  );
  return (
    <Dialog title="Delete this deck?" close={close} buttons={button} failure={failure}>
      <p>“{editor.name.value}” cannot be brought back.</p>
    </Dialog>
  );
}

const ready = (deck: DeckSummary): boolean => !obstacle(deck, deck.blanks);

export function PlayDialog({ editor, close }: Props): JSX.Element {
  const [decks, setDecks] = useState<DeckSummary[]>([]);
  const [chosen, setChosen] = useState("");
  const [bestOf, setBestOf] = useState(1);
  const { attempt, busy, failure } = useAttempt();
  useEffect(() => attempt(async () => setDecks((await get<DeckSummary[]>("/decks")).filter(ready))), []);

  // No starter deck has a commander, so a deck that has one meets its own kind.
  const commander = editor.lines.value.some((line) => line.section === "commander");
  const { main_unknown: unknown = 0, main_unsupported: unsupported = 0, unsupported: withSideboard = 0 } = editor.saved.value?.summary ?? {};
  const start = async (): Promise<void> => {
    await saved(editor);
    const starters = decks.filter((deck) => !commander && deck.starter && deck.id !== editor.id);
    const opponent = decks.find((deck) => deck.id === chosen) ?? starters[Math.floor(Math.random() * starters.length)];
    const table: NewTable = {
      seats: [{ deck: editor.id }, { deck: opponent?.id ?? editor.id, bot: "heuristic" }],
      best_of: bestOf,
      blanks: (editor.blanks.value && withSideboard > 0) || (opponent?.main_unsupported ?? 0) > 0,
    };
    go("table", (await post<OpenedTable>("/tables", table)).id);
  };
  const button = (
    <button class="button primary" disabled={busy || unknown > 0 || (unsupported > 0 && !editor.blanks.value)} onClick={() => attempt(start)}>
      Start game
    </button>
  );
  return (
    <Dialog title="Play against the bot" close={close} buttons={button} failure={failure}>
      <label class="decks-field">
        The bot’s deck
        <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          <option value="">{commander ? "The same deck" : "A starter deck at random"}</option>
          {decks.filter((deck) => (deck.commander ?? false) === commander).map((deck) => (
            <option key={deck.id} value={deck.id}>
              {deck.name}
              {deck.main_unsupported > 0 && ` (${counted(deck.main_unsupported, "blank")})`}
            </option>
          ))}
        </select>
      </label>
      <label class="decks-field">
        Match
        <select value={bestOf} onChange={(event) => setBestOf(Number(event.currentTarget.value))}>
          <option value={1}>One game</option>
          <option value={3}>Best of three</option>
        </select>
      </label>
      <BlanksChoice editor={editor} />
      {unknown > 0 && <p class="error">The deck has {counted(unknown, "unknown card")}. Mend or remove those lines first.</p>}
    </Dialog>
  );
}

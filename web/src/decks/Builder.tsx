import "./builder.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../api";
import { go } from "../router";
import type { DeckDetail } from "../wire";
import { capitalized } from "../words";
import { Checks } from "./Checks";
import { Columns, Curve } from "./Curve";
import { DeleteDialog, ExportDialog, PlayDialog } from "./DeckDialogs";
import { DeckList } from "./DeckList";
import { Failure, useAttempt } from "./Dialog";
import { editorOf, type Editor } from "./editor";
import { Search } from "./Search";

const dialogs = { play: PlayDialog, export: ExportDialog, delete: DeleteDialog };

// The field has text of its own while it is being typed in, because the server trims names and refuses empty ones.
function NameField({ editor }: { editor: Editor }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const type = (name: string): void => {
    setDraft(name);
    if (name.trim()) {
      editor.edit({ name });
    }
  };
  return (
    <input
      class="builder-name"
      aria-label="Deck name"
      maxLength={100}
      readOnly={editor.fixed.value}
      value={draft ?? editor.name.value}
      onInput={(event) => type(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      onBlur={() => setDraft(undefined)}
    />
  );
}

function Unsaved({ editor }: { editor: Editor }): JSX.Element | null {
  return editor.failure.value ? (
    <div class="builder-unsaved" role="alert">
      <span>Your last edits are kept here, and will be saved as soon as they can be. {capitalized(editor.failure.value)}</span>
      <button class="button" onClick={() => editor.discard()}>
        Discard them
      </button>
    </div>
  ) : null;
}

/** Builder is one deck, beside the cards that can be put in it. */
export function Builder({ id }: { id: string }): JSX.Element {
  const editor = editorOf(id);
  const [browsing, setBrowsing] = useState(true);
  const [dialog, setDialog] = useState<keyof typeof dialogs>();
  const { attempt, busy, failure } = useAttempt();
  useEffect(() => {
    attempt(() => editor.load());
    const catchUp = (): void => void editor.load().catch(() => undefined); // with another window; a failure shows at the next edit
    addEventListener("focus", catchUp);
    return () => removeEventListener("focus", catchUp);
  }, []);

  const saved = editor.saved.value;
  if (!saved) {
    return (
      <div class="page">
        <Unsaved editor={editor} />
        <Failure text={failure} />
        {failure && <a href="#/decks">All decks</a>}
      </div>
    );
  }
  const fixed = editor.fixed.value;
  const Shown = dialog && dialogs[dialog];
  const copy = (): void => attempt(async () => (await editor.save()) && go("decks", (await post<DeckDetail>("/decks", { copy: id })).summary.id));
  return (
    <div class="builder">
      <section class="builder-cards" aria-label="Cards">
        <header class="builder-bar">
          <a class="button" href="#/decks">
            ‹ Decks
          </a>
          {!fixed && (
            <div class="builder-choice" role="group" aria-label="View">
              <button aria-pressed={browsing} onClick={() => setBrowsing(true)}>
                Find cards
              </button>
              <button aria-pressed={!browsing} onClick={() => setBrowsing(false)}>
                Lay out deck
              </button>
            </div>
          )}
          <span class="builder-state muted">{fixed ? "A starter deck cannot be changed." : editor.failure.value ? "Not saved" : editor.unsaved.value ? "Saving…" : "✓ Saved"}</span>
          <a class="button" href={`#/lab/deck/${id}`}>
            Test in the lab
          </a>
          <button class="button" disabled={busy} onClick={copy}>
            {fixed ? "Copy and edit" : "Duplicate"}
          </button>
          <button class="button" onClick={() => setDialog("export")}>
            Export
          </button>
          {!fixed && (
            <button class="button" onClick={() => setDialog("delete")}>
              Delete
            </button>
          )}
        </header>
        <Unsaved editor={editor} />
        <Failure text={failure} />
        {!fixed && <Search editor={editor} hidden={!browsing} />}
        {(fixed || !browsing) && <Columns editor={editor} />}
      </section>
      <aside class="builder-deck" aria-label="Deck">
        <header>
          <NameField editor={editor} />
          <select aria-label="Format" disabled={fixed} value={editor.format.value} onChange={(event) => editor.edit({ format: event.currentTarget.value })}>
            {saved.formats.map((format) => (
              <option key={format} value={format}>
                {capitalized(format)}
              </option>
            ))}
          </select>
          <Curve editor={editor} />
        </header>
        <div class="builder-scroll">
          <DeckList editor={editor} />
        </div>
        <Checks editor={editor} saved={saved} />
        <button class="button primary builder-play" disabled={editor.lines.value.length === 0} onClick={() => setDialog("play")}>
          Play
        </button>
      </aside>
      {Shown && <Shown editor={editor} close={() => setDialog(undefined)} />}
    </div>
  );
}

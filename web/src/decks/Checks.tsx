import type { JSX } from "preact";
import type { DeckDetail } from "../wire";
import { capitalized, counted } from "../words";
import type { Editor } from "./editor";

export function BlanksChoice({ editor }: { editor: Editor }): JSX.Element | null {
  const count = editor.saved.value?.summary.unsupported ?? 0;
  return count > 0 ? (
    <label class="decks-check">
      <input type="checkbox" checked={editor.blanks.value} onChange={(event) => editor.edit({ blanks: event.currentTarget.checked })} />
      <span>
        <strong>Play {counted(count, "unsupported card")} as {count === 1 ? "a blank" : "blanks"}</strong>
        <small class="muted">They keep only their cost, types and size.</small>
      </span>
    </label>
  ) : null;
}

/** Checks is what stands between a deck and a fair game. */
export function Checks({ editor, saved: { summary, problems, unrated } }: { editor: Editor; saved: DeckDetail }): JSX.Element {
  const format = capitalized(summary.format);
  const unsure = unrated > 0 || summary.unknown > 0;
  return (
    <div class="decks-checks">
      {problems.length > 0 ? (
        <details open={problems.length <= 2}>
          <summary class="error">
            Not legal in {format}: {counted(problems.length, "problem")}
          </summary>
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{capitalized(problem)}.</li>
            ))}
          </ul>
        </details>
      ) : (
        <p class={unsure ? "muted" : "decks-legal"}>{unsure ? `No known problem in ${format}.` : `✓ Legal in ${format}`}</p>
      )}
      {unrated > 0 && <p class="muted">No legality is known for {counted(unrated, "card")}.</p>}
      {summary.unknown > 0 && (
        <p>
          <span class="error">{counted(summary.unknown, "unknown card")}.</span> Mend the names, or <a href="#/">download the latest cards</a>.
        </p>
      )}
      <BlanksChoice editor={editor} />
      {editor.notes.value.length > 0 && (
        <div>
          <ul>
            {editor.notes.value.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <button class="decks-chip" onClick={() => (editor.notes.value = [])}>
            Dismiss notes
          </button>
        </div>
      )}
    </div>
  );
}

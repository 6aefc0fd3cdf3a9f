import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, post } from "../api";
import { go } from "../router";
import type { DeckImport, ImportedDeck } from "../wire";
import { Dialog, useAttempt } from "./Dialog";
import { editorOf } from "./editor";

// The server has a lower limit, and says what it is. This one keeps a dropped video out of memory.
const largestFile = 1 << 20;

async function importDeck(list: DeckImport): Promise<string> {
  const { id, notes = [] } = await post<ImportedDeck>("/decks/import", list);
  editorOf(id).notes.value = notes;
  return id;
}

/** importFile makes a deck of a file, and gives its id. */
export async function importFile(file: File): Promise<string> {
  if (file.size > largestFile) {
    throw new Error(`${file.name} is too large to be a deck list`);
  }
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return importDeck({ file: btoa(bytes.join("")), file_name: file.name });
}

/** importFiles makes a deck of each file that can be read, and opens the deck of a lone file. */
export async function importFiles(files: File[]): Promise<void> {
  const failures: string[] = [];
  for (const file of files) {
    await importFile(file).then(
      (id) => files.length === 1 && go("decks", id),
      (error: unknown) => failures.push(messageOf(error)),
    );
  }
  if (failures.length > 0) {
    throw new Error(failures.join("\n"));
  }
}

/** useDrop takes files and text that are dropped or pasted on the page, and says whether files are being held over it. */
export function useDrop(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      setDragging(false);
      const inField = event.target instanceof Element && event.target.matches("input, textarea");
      if (data && data.files.length > 0) {
        event.preventDefault();
        onFiles([...data.files]);
      } else if (data && !inField) {
        event.preventDefault();
        if (data.getData("text/plain").trim() && !document.querySelector("dialog[open]")) {
          onText(data.getData("text/plain"));
        }
      }
    };
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(event.dataTransfer?.types.includes("Files") ?? false);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
  return dragging;
}

export function ImportDialog({ initial, receive, close }: { initial: string; receive: (files: File[]) => void; close: () => void }): JSX.Element {
  const [text, setText] = useState(initial);
  const [name, setName] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  const { attempt, busy, failure } = useAttempt();
  const buttons = (
    <>
      <button class="button" onClick={() => chooser.current?.click()}>
        Choose files…
      </button>
      <button class="button primary" disabled={busy || !text.trim()} onClick={() => attempt(async () => go("decks", await importDeck({ name, text })))}>
        Import
      </button>
    </>
  );
  return (
    <Dialog title="Import a deck" close={close} buttons={buttons} failure={failure}>
      <textarea aria-label="Deck list" placeholder={"Deck\n20 Mountain\n…\n\nSideboard\n…"} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      <input aria-label="Name" placeholder="Name (optional)" maxLength={100} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      <p class="muted">Arena, MTGO, Forge, XMage, Cockatrice, Apprentice, MWS, Moxfield, Archidekt, Deckstats, TappedOut or CSV.</p>
      <input type="file" multiple hidden ref={chooser} onChange={(event) => receive([...(event.currentTarget.files ?? [])])} />
    </Dialog>
  );
}

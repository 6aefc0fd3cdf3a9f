import { batch, computed, signal } from "@preact/signals";
import { get, messageOf, put } from "../api";
import type { CardInfo, DeckDetail, DeckEdit, DeckLine } from "../wire";

export const sectionTitles: Record<string, string> = { commander: "Commander", main: "Main deck", sideboard: "Sideboard" };

const retryDelay = 2000;
const samePlace = (a: DeckLine, b: DeckLine): boolean => a.section === b.section && a.name === b.name;

/** overlaid is the lines with later counts in place of earlier ones. */
function overlaid(lines: DeckLine[], later: DeckLine[] = []): DeckLine[] {
  return [...lines.map((line) => later.find((other) => samePlace(line, other)) ?? line), ...later.filter((line) => !lines.some((other) => samePlace(line, other)))];
}

/**
 * Editor is a deck as the server has it, under the edits that the server has yet to confirm. Those show at once, are
 * kept through a reload, and are sent again until they are saved.
 */
export class Editor {
  readonly saved = signal<DeckDetail | undefined>(undefined);
  readonly unsaved = signal<DeckEdit | undefined>(undefined);
  readonly failure = signal("");
  /** notes say how an import read its ambiguous lines. */
  readonly notes = signal<string[]>([]);

  readonly lines = computed(() => overlaid(this.saved.value?.lines ?? [], this.unsaved.value?.lines).filter((line) => line.count > 0));
  readonly name = computed(() => this.unsaved.value?.name ?? this.saved.value?.summary.name ?? "");
  readonly format = computed(() => this.unsaved.value?.format ?? this.saved.value?.summary.format ?? "");
  readonly blanks = computed(() => this.unsaved.value?.blanks ?? this.saved.value?.summary.blanks ?? false);
  readonly fixed = computed(() => this.saved.value?.summary.starter ?? false);

  // Cards that have been added, and that the server may not have described yet.
  private readonly added = new Map<string, CardInfo>();
  private readonly storageKey: string;
  private requests: Promise<unknown> = Promise.resolve();
  private retry: number | undefined;

  constructor(readonly id: string) {
    this.storageKey = `unsaved deck ${id}`;
    const kept = sessionStorage.getItem(this.storageKey);
    this.unsaved.value = kept ? (JSON.parse(kept) as DeckEdit) : undefined;
  }

  card(name: string): CardInfo | undefined {
    const cards = this.saved.value?.cards ?? {};
    return Object.hasOwn(cards, name) ? cards[name] : this.added.get(name);
  }

  /** count is the copies of a card in a section, or in all of them. */
  count(name: string, section?: string): number {
    return total(this.lines.value.filter((line) => line.name === name && line.section === (section ?? line.section)));
  }

  add(card: CardInfo, section: string): void {
    this.added.set(card.name, card);
    this.adjust({ section, name: card.name, count: 1 });
  }

  /** adjust adds each count, which may be negative, to its line. They are saved together or not at all. */
  adjust(...changes: DeckLine[]): void {
    this.edit({ lines: changes.map((change) => ({ ...change, count: Math.max(0, this.count(change.name, change.section) + change.count) })) });
  }

  edit(change: DeckEdit): void {
    const earlier = this.unsaved.value;
    this.keep({ ...earlier, ...change, lines: overlaid(earlier?.lines ?? [], change.lines) });
    void this.save();
  }

  discard(): void {
    this.keep(undefined);
    this.failure.value = "";
  }

  /** load fetches the deck, after any edit that is waiting. */
  async load(): Promise<void> {
    await this.save();
    await this.inTurn(async () => {
      this.saved.value = await get<DeckDetail>(`/decks/${this.id}`);
    });
  }

  /** save sends what is unsaved, and says whether the server has it all. */
  save(): Promise<boolean> {
    return this.inTurn(async () => {
      clearTimeout(this.retry);
      for (let sent; (sent = this.unsaved.peek()); ) {
        try {
          this.confirm(sent, await put<DeckDetail>(`/decks/${this.id}`, sent));
        } catch (error) {
          this.failure.value = messageOf(error);
          this.retry = setTimeout(() => void this.save(), retryDelay);
          return false;
        }
      }
      return true;
    });
  }

  private confirm(sent: DeckEdit, detail: DeckDetail): void {
    const now = this.unsaved.peek();
    batch(() => {
      this.saved.value = detail;
      this.failure.value = "";
      this.keep(!now || now === sent ? undefined : { ...now, lines: (now.lines ?? []).filter((line) => !sent.lines?.includes(line)) });
    });
  }

  // One request at a time, so that an old reply cannot overtake a new one.
  private inTurn<T>(request: () => Promise<T>): Promise<T> {
    const result = this.requests.then(request);
    this.requests = result.catch(() => undefined);
    return result;
  }

  private keep(edit: DeckEdit | undefined): void {
    this.unsaved.value = edit;
    if (edit) {
      sessionStorage.setItem(this.storageKey, JSON.stringify(edit));
    } else {
      sessionStorage.removeItem(this.storageKey);
    }
  }
}

export const total = (lines: DeckLine[]): number => lines.reduce((sum, line) => sum + line.count, 0);

// An editor outlives its page, so that leaving the page does not stop a save.
const editors = new Map<string, Editor>();

export function editorOf(id: string): Editor {
  const editor = editors.get(id) ?? new Editor(id);
  editors.set(id, editor);
  return editor;
}

/** saveAll waits for every deck's edits to be sent. */
export const saveAll = (): Promise<unknown> => Promise.all([...editors.values()].map((editor) => editor.save()));

addEventListener("beforeunload", (event) => [...editors.values()].some((editor) => editor.unsaved.peek()) && event.preventDefault());

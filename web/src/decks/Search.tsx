import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import { Card, ManaSymbol, previewProps } from "../cards";
import type { CardInfo, SearchPage } from "../wire";
import { counted } from "../words";
import { sectionTitles, type Editor } from "./editor";

const colorNames = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green", C: "Colourless" };
const types = ["Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Land"];

const examples = {
  "t:goblin": "type line",
  'o:"draw a card"': "rules text",
  "c:rg": "at least these colours; c=rg is exactly",
  "id:esper": "fits this colour identity",
  "mv<=3": "mana value",
  "pow>tou": "power, toughness (or loy, loyalty)",
  "f:modern": "legal in a format",
  "r>=rare": "rarity",
  "s:dom": "set code",
  "is:commander": "or supported, vanilla…",
  "-t:creature": "a minus leaves cards out",
  "c:g (t:elf or t:druid)": "either",
};

interface Results {
  page: SearchPage | undefined; // with the cards of all the pages so far
  address: string;
  mistake: string;
}

/** useResults searches as the address changes. While the query has a mistake, the last results stay. */
function useResults(address: string): [Results, more: () => void] {
  const [results, setResults] = useState<Results>({ page: undefined, address: "", mistake: "" });
  const awaited = useRef<object | undefined>(undefined);
  const fetchAfter = (earlier: CardInfo[]): void => {
    const request = (awaited.current = {});
    const receive = (change: Partial<Results>): void => {
      if (awaited.current === request) {
        awaited.current = undefined;
        setResults((last) => ({ ...last, ...change }));
      }
    };
    get<SearchPage>(`${address}&offset=${earlier.length}`).then(
      (page) => receive(page.mistake ? { mistake: page.mistake } : { page: { ...page, cards: [...earlier, ...page.cards] }, address, mistake: "" }),
      (error: unknown) => receive({ mistake: messageOf(error) }),
    );
  };
  useEffect(() => fetchAfter([]), [address]);
  return [results, () => !awaited.current && results.address === address && results.page?.more && fetchAfter(results.page.cards)];
}

function Found({ editor, card, section }: { editor: Editor; card: CardInfo; section: string }): JSX.Element {
  const copies = editor.count(card.name);
  const remove = (event: Event): void => {
    event.preventDefault();
    // A long press opens this menu too, and is meant for the preview.
    if ((event as PointerEvent).pointerType !== "touch" && editor.count(card.name, section) > 0) {
      editor.adjust({ section, name: card.name, count: -1 });
    }
  };
  return (
    <button class={card.supported ? "search-card" : "search-card refused"} aria-label={`Add ${card.name}${card.supported ? "" : " (unsupported)"}`} onClick={() => editor.add(card, section)} onContextMenu={remove} {...previewProps({ name: card.name })}>
      {card.faces[0] && <Card face={card.faces[0]} />}
      <span class="decks-badges">
        {card.made_up && <span class="decks-copies">Made up</span>}
        {!card.supported && <span class="decks-flag">Unsupported</span>}
        {copies > 0 && <span class="decks-copies">×{copies}</span>}
      </span>
    </button>
  );
}

function Examples({ choose }: { choose: (example: string) => void }): JSX.Element {
  return (
    <div class="search-examples panel">
      {Object.entries(examples).map(([example, meaning]) => (
        <p key={example}>
          <button class="decks-chip" onClick={() => choose(example)}>
            {example}
          </button>{" "}
          <span class="muted">{meaning}</span>
        </p>
      ))}
    </div>
  );
}

/** Search is the query, the buttons that narrow it, and the cards that match. */
export function Search({ editor, hidden }: { editor: Editor; hidden: boolean }): JSX.Element {
  const [query, setQuery] = useState("");
  const [colors, setColors] = useState<string[]>([]);
  const [type, setType] = useState("");
  const [supported, setSupported] = useState(false);
  const [legal, setLegal] = useState(false);
  const [section, setSection] = useState("main");
  const [helping, setHelping] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const grid = useRef<HTMLDivElement>(null);

  const format = editor.saved.value?.listed ? editor.saved.value.summary.format : "";
  const filter = [colors.length > 0 && `(${colors.map((letter) => `c:${letter}`).join(" or ")})`, type && `t:${type}`, legal && format && `f:${format}`, supported && "is:supported"].filter(Boolean).join(" ");
  const address = `/search?${new URLSearchParams({ q: query, filter }).toString()}`;
  const [{ page, address: shown, mistake }, more] = useResults(address);

  const fill = (): void => {
    const box = grid.current;
    if (box && !hidden && box.scrollHeight - box.scrollTop < 1.7 * box.clientHeight) {
      more();
    }
  };
  useEffect(() => grid.current?.scrollTo(0, 0), [shown]);
  useEffect(fill, [page, hidden]);

  // Enter may come before the results of the last letter, and must not add a card from those before.
  const addFirst = async (): Promise<void> => {
    const first = (shown === address ? page : await get<SearchPage>(address).catch(() => undefined))?.cards[0];
    if (first) {
      editor.add(first, section);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && query.trim() && !event.isComposing) {
      field.current?.select();
      void addFirst();
    }
  };
  const choose = (text: string): void => {
    setQuery(text);
    setHelping(false);
    field.current?.focus();
  };
  return (
    <div class="search" hidden={hidden}>
      <div class="builder-bar">
        <input ref={field} type="search" aria-label="Search cards" placeholder="Search by name, or t:goblin mv<=2 o:haste" autocapitalize="off" spellcheck={false} value={query} onInput={(event) => setQuery(event.currentTarget.value)} onKeyDown={onKeyDown} />
        <button class="search-round" aria-label="Search syntax" aria-expanded={helping} onClick={() => setHelping(!helping)}>
          ?
        </button>
        <div class="search-colors" role="group" aria-label="Colours">
          {Object.entries(colorNames).map(([letter, name]) => (
            <button key={letter} class="search-round" aria-label={name} aria-pressed={colors.includes(letter)} onClick={() => setColors(colors.includes(letter) ? colors.filter((other) => other !== letter) : [...colors, letter])}>
              <ManaSymbol symbol={letter} />
            </button>
          ))}
        </div>
      </div>
      <div class="builder-bar">
        <select aria-label="Card type" value={type} onChange={(event) => setType(event.currentTarget.value)}>
          <option value="">Any type</option>
          {types.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <label class="decks-check">
          <input type="checkbox" checked={supported} onChange={(event) => setSupported(event.currentTarget.checked)} /> Supported
        </label>
        {format && (
          <label class="decks-check">
            <input type="checkbox" checked={legal} onChange={(event) => setLegal(event.currentTarget.checked)} /> Legal
          </label>
        )}
        <span class="builder-state muted">Add to</span>
        <div class="builder-choice" role="group" aria-label="Add to">
          {["main", "sideboard", ...(format === "commander" || section === "commander" ? ["commander"] : [])].map((name) => (
            <button key={name} aria-pressed={section === name} onClick={() => setSection(name)}>
              {sectionTitles[name]}
            </button>
          ))}
        </div>
      </div>
      {helping && <Examples choose={choose} />}
      <p class={mistake ? "search-status error" : "search-status muted"} role="status">
        {mistake || (page ? `${page.exact ? "" : "At least "}${counted(page.total, "card")}${page.unfinished ? `, leaving out the unfinished ${page.unfinished}` : ""}` : "Reading the cards…")}
      </p>
      <div class={mistake ? "search-grid stale" : "search-grid"} ref={grid} onScroll={fill}>
        {page?.cards.map((card) => <Found key={card.name} editor={editor} card={card} section={section} />)}
        {page?.total === 0 && page.exact && (
          <p class="search-nothing">
            No card matches{filter && " with these filters"}.{" "}
            {page.suggestion && (
              <button class="decks-chip" onClick={() => choose(page.suggestion ?? "")}>
                Search for {page.suggestion}
              </button>
            )}
            {page.starter_only && (
              <small class="muted">
                Only the starter cards are here. <a href="#/">Download all cards</a> on the first page.
              </small>
            )}
          </p>
        )}
      </div>
    </div>
  );
}

import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api";
import { ManaText, paint, previewProps } from "../cards";
import type { NameSuggestion } from "../wire";
import { sectionTitles, total, type Editor } from "./editor";
import { itemsOf, kindOf, kinds, type Item } from "./groups";

// Each suggestion is a pass over every name, so they are asked for one at a time, and only while their line is shown.
let asking: Promise<unknown> = Promise.resolve();

function Suggestion({ editor, item }: { editor: Editor; item: Item }): JSX.Element {
  const [name, setName] = useState("");
  useEffect(() => {
    let wanted = true;
    const ask = async (): Promise<void> => setName((await get<NameSuggestion>(`/suggestion?name=${encodeURIComponent(item.name)}`)).name);
    asking = asking.then(() => (wanted ? ask() : undefined)).catch(() => undefined);
    return () => void (wanted = false);
  }, []);
  const { section, count } = item;
  return (
    <p class="decks-row-note">
      No card has this name.{" "}
      {name && name !== item.name && (
        <button class="decks-chip" onClick={() => editor.adjust({ section, name: item.name, count: -count }, { section, name, count })} {...previewProps({ name })}>
          Use {name}
        </button>
      )}
    </p>
  );
}

function Row({ editor, item, open, toggle }: { editor: Editor; item: Item; open: boolean; toggle: () => void }): JSX.Element {
  const { section, name, count, card } = item;
  const face = card?.faces[0];
  const twoSpells = card?.faces.every((half) => /Instant|Sorcery|Room/.test(half.type));
  const fixed = editor.fixed.value;
  const change = (by: number): void => editor.adjust({ section, name, count: by });
  const move = (to: string, copies: number): void => editor.adjust({ section, name, count: -copies }, { section: to, name, count: copies });
  const other = section === "main" ? "sideboard" : "main";
  const place = sectionTitles[other]?.toLowerCase();
  return (
    <li class={card ? "decks-row" : "decks-row unknown"}>
      <div class="decks-strip" style={face && paint(face)}>
        {!fixed && (
          <button class="decks-step" aria-label={`One fewer ${name}`} onClick={() => change(-1)}>
            −
          </button>
        )}
        <span class="decks-count">{count}</span>
        {!fixed && (
          <button class="decks-step" aria-label={`One more ${name}`} onClick={() => change(1)}>
            +
          </button>
        )}
        <button class="decks-name" aria-label={`${count} ${name}`} aria-expanded={fixed ? undefined : open} onClick={toggle} {...previewProps({ name })}>
          <span>{face && !twoSpells ? face.name : name}</span>
          <span class="decks-cost">
            <ManaText text={face?.cost ?? ""} />
          </span>
        </button>
      </div>
      {!card && <Suggestion editor={editor} item={item} />}
      {card?.supported === false && (
        <p class={open ? "decks-row-note" : "decks-row-note brief"}>
          <span class="decks-flag">{editor.blanks.value ? "Blank" : "Unsupported"}</span> {card.reason?.replace(`${name}: `, "")}
        </p>
      )}
      {open && !fixed && (
        <div class="decks-moves">
          <button class="decks-chip" onClick={() => move(other, 1)}>
            {count > 1 ? "One to" : "To"} {place}
          </button>
          {count > 1 && (
            <button class="decks-chip" onClick={() => move(other, count)}>
              All to {place}
            </button>
          )}
          {section !== "commander" && face?.type.includes("Legendary") && (
            <button class="decks-chip" onClick={() => move("commander", 1)}>
              Make commander
            </button>
          )}
          <button class="decks-chip" onClick={() => change(-count)}>
            Remove
          </button>
        </div>
      )}
    </li>
  );
}

/** DeckList is every line of a deck, by section. */
export function DeckList({ editor }: { editor: Editor }): JSX.Element {
  const [open, setOpen] = useState("");
  const rows = (items: Item[]): JSX.Element => (
    <ul>
      {items.map((item) => {
        const key = `${item.section} ${item.name}`;
        return <Row key={key} editor={editor} item={item} open={open === key} toggle={() => setOpen(open === key ? "" : key)} />;
      })}
    </ul>
  );
  const byKind = (items: Item[]): JSX.Element[] =>
    kinds.map((kind) => {
      const group = items.filter((item) => kindOf(item) === kind);
      return (
        <Fragment key={kind}>
          {group.length > 0 && <h4>{`${kind} (${total(group)})`}</h4>}
          {group.length > 0 && rows(group)}
        </Fragment>
      );
    });
  return (
    <div class="decks-list">
      {Object.entries(sectionTitles).map(([section, title]) => {
        const items = itemsOf(editor, section);
        return (
          (items.length > 0 || section === "main") && (
            <section key={section} aria-label={title}>
              <h3>
                {title} <span>{total(items)}</span>
              </h3>
              {items.length === 0 && <p class="muted">Click a card to add it.</p>}
              {section === "main" ? byKind(items) : rows(items)}
            </section>
          )
        );
      })}
    </div>
  );
}

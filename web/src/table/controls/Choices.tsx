// The bodies of the dialogs in which options are picked, ordered or given shares.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ManaSymbol, ManaText } from "../../cards";
import type { QuestionOption, Question, Table } from "../../wire";
import { capitalized } from "../../words";
import type { Session } from "../session";
import { NamedCard } from "./Faces";
import { Stepper } from "./Fields";
import { isWorded, type PickDraft } from "./pick";
import type { DivideDraft, OrderDraft } from "./values";

const symbols: Record<string, string> = { white: "W", blue: "U", black: "B", red: "R", green: "G", colorless: "C" };
const longList = 16;

function placeOf(id: number, table: Table): string {
  const has = (objects: { id: number }[]): boolean => objects.some((object) => object.id === id);
  const whose = (seat: number): string => (seat === table.seat ? "Your" : `${table.players[seat]?.name}'s`);
  for (const [seat, player] of table.players.entries()) {
    const zones = { hand: player.hand.seen, library: player.library.seen, graveyard: player.graveyard, battlefield: table.battlefield.filter((object) => object.controller === seat) };
    const zone = Object.entries(zones).find(([, objects]) => has(objects));
    if (zone) {
      return `${whose(seat)} ${zone[0]}`;
    }
  }
  return has(table.stack) ? "Stack" : has(table.exile) ? "Exile" : has(table.command) ? "Command zone" : "";
}

/** OptionFace is a card, a player, or words with the name of the card that they come from. */
function OptionFace({ session, question, option }: { session: Session; question: Question; option: QuestionOption }): JSX.Element {
  const table = session.frame.value?.table;
  const id = option.object ?? 0;
  const object = session.object(id);
  const player = table?.players.find((player) => player.id === id);
  if (player) {
    return (
      <span class="option-player">
        <b>{player.name}</b>
        {player === table?.players[table.seat] && <span>(you)</span>}
        {question.why !== "choose who starts" && <span>{player.life} life</span>}
      </span>
    );
  }
  if (!table || !object?.types || isWorded(question)) {
    const symbol = symbols[option.label.toLowerCase()];
    const source = object?.name === option.label ? undefined : object?.name;
    const words = source && option.label.startsWith(`${source}: `) ? option.label.slice(source.length + 2) : option.label;
    return (
      <span class="option-words">
        {source && <cite>{source}</cite>}
        {symbol && <ManaSymbol symbol={symbol} />} <ManaText text={capitalized(words)} />
      </span>
    );
  }
  const places = new Set(question.options?.map((other) => placeOf(other.object ?? 0, table)));
  const onBattlefield = table.battlefield.some((other) => other.id === id);
  const notes = [
    places.size > 1 && placeOf(id, table),
    onBattlefield && object.size && `${object.size.power}/${object.size.toughness}`,
    object.damage && `${object.damage} damage`,
    object.tapped && "tapped",
    ...Object.entries(object.counters ?? {}).map(([kind, n]) => `${n} ${kind}`),
  ].filter(Boolean);
  return (
    <>
      <NamedCard name={object.beneath?.name ?? object.name} object={object} />
      {notes.length > 0 && <small class="option-note">{notes.join(" · ")}</small>}
    </>
  );
}

/** PickChoices is a button for each option, with a filter if they are many. */
export function PickChoices({ session, draft }: { session: Session; draft: PickDraft }): JSX.Element {
  const { question } = draft;
  const options = question.options ?? [];
  const wanted = draft.filter.value.toLowerCase();
  const table = session.frame.value?.table;
  const searching = question.why === "search";
  // A search shows no more copies of a card than it can find.
  const kinds = options.map((option) => `${table && placeOf(option.object ?? 0, table)} ${option.label}`);
  const copies = (i: number, end?: number): number => (searching ? kinds.slice(0, end).filter((kind) => kind === kinds[i]).length : 0);
  const shown = [...options.entries()].filter(([i, option]) => (option.label.toLowerCase().includes(wanted) && copies(i, i) < question.max) || draft.times(i) > 0);
  if (options.length > longList || searching) {
    shown.sort(([, a], [, b]) => a.label.localeCompare(b.label, undefined, { numeric: true }));
  }
  const layout = !isWorded(question) ? "cards" : options.some((option) => option.label.length > 24) ? "sentences" : "words";
  return (
    <>
      {options.length > longList && <input type="search" data-focus={isWorded(question) ? "" : undefined} aria-label="Filter" placeholder="Filter" value={draft.filter} onInput={(event) => (draft.filter.value = event.currentTarget.value)} />}
      <div class={`options ${layout}`} style={{ "--count": wanted ? options.length : shown.length }}>
        {shown.map(([i, option]) => (
          <button key={i} class="option" data-option={i} aria-label={option.label} aria-pressed={draft.times(i) > 0} onClick={() => draft.toggle(i)}>
            <OptionFace session={session} question={question} option={option} />
            {copies(i) > 1 && <small class="option-note">{copies(i)} copies</small>}
            {draft.times(i) > 0 && <span class="option-badge">{draft.badge(i)}</span>}
          </button>
        ))}
      </div>
    </>
  );
}

const ends: Record<string, [string, string]> = {
  "order triggered abilities": ["Resolves last", "Resolves first"],
  "order cards in a library": ["Uppermost", "Lowest"],
};

/** OrderChoices is a row that is rearranged by dragging, or with the arrows under each entry. */
export function OrderChoices({ session, draft }: { session: Session; draft: OrderDraft }): JSX.Element {
  const { question } = draft;
  const order = draft.order.value;
  const dragged = useRef(0);
  const [first, last] = ends[question.why] ?? ["First", "Last"];
  return (
    <ol class="options cards ordered" style={{ "--count": order.length }}>
      {order.map((i, place) => {
        const option = question.options?.[i];
        // Moving an element takes the focus from it.
        const step = (by: number) => (event: Event) => {
          const button = event.currentTarget as HTMLElement;
          draft.move(i, place + by);
          requestAnimationFrame(() => button.focus());
        };
        return (
          option && (
            <li key={i} class="option" draggable onDragStart={() => (dragged.current = i)} onDragOver={(event) => event.preventDefault()} onDrop={() => draft.move(dragged.current, place)}>
              <small class="option-place">{place === 0 ? first : place === order.length - 1 ? last : place + 1}</small>
              <OptionFace session={session} question={question} option={option} />
              <span class="stepper">
                <button aria-label={`Move left: ${option.label}`} aria-disabled={place === 0} onClick={step(-1)}>
                  ‹
                </button>
                <button aria-label={`Move right: ${option.label}`} aria-disabled={place === order.length - 1} onClick={step(1)}>
                  ›
                </button>
              </span>
            </li>
          )
        );
      })}
    </ol>
  );
}

/** DivideChoices has a counter under each option. */
export function DivideChoices({ session, draft }: { session: Session; draft: DivideDraft }): JSX.Element {
  const { question } = draft;
  const options = question.options ?? [];
  return (
    <div class="options cards shared" style={{ "--count": options.length }}>
      {options.map((option, i) => (
        <div key={i} class="option">
          <OptionFace session={session} question={question} option={option} />
          {option.lethal ? <small class="option-note">{(draft.shares.value[i] ?? 0) >= option.lethal ? "✓ Lethal" : `${option.lethal} is lethal`}</small> : null}
          <Stepper label={option.label} value={draft.shares.value[i] ?? 0} min={question.min} max={question.max - question.min * (options.length - 1)} set={(share) => draft.set(i, share)} />
        </div>
      ))}
    </div>
  );
}

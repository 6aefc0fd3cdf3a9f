// The fields in which a number or a name is typed.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../../api";
import { previewProps } from "../../cards";
import type { SearchPage } from "../../wire";
import type { Session } from "../session";
import type { NameDraft, NumberDraft } from "./values";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  set: (value: number) => void;
}

/** Stepper is a number with a button on either side. */
export function Stepper({ label, value, min, max, set }: StepperProps): JSX.Element {
  const step = (by: number) => () => set(Math.min(max, Math.max(min, (value || 0) + by)));
  return (
    <span class="stepper">
      <button aria-label={`Less: ${label}`} aria-disabled={value <= min} onClick={step(-1)}>
        −
      </button>
      <input type="number" aria-label={label} min={min} max={max} value={Number.isNaN(value) ? "" : value} onFocus={(event) => event.currentTarget.select()} onInput={(event) => set(event.currentTarget.valueAsNumber)} />
      <button aria-label={`More: ${label}`} aria-disabled={value >= max} onClick={step(1)}>
        +
      </button>
    </span>
  );
}

/** NumberField is a stepper, with a short cut to each end. */
export function NumberField({ draft }: { draft: NumberDraft }): JSX.Element {
  const { min, max } = draft.question;
  const set = (value: number): void => void (draft.value.value = value);
  return (
    <div class="number-field">
      <button class="chip" onClick={() => set(min)}>
        Least
      </button>
      <Stepper label="Number" value={draft.value.value} min={min} max={max} set={set} />
      <button class="chip" onClick={() => set(max)}>
        Most
      </button>
    </div>
  );
}

const shownNames = 12;

/** NameField suggests the names that are in sight, and then those of all cards. */
export function NameField({ session, draft }: { session: Session; draft: NameDraft }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<string[]>([]);
  useEffect(() => {
    let current = true;
    const show = (names: string[]): void => void (current && setFound(names));
    if (typed.length < 2) {
      show([]);
    } else {
      get<SearchPage>(`/search?q=${encodeURIComponent(`"${typed.replaceAll('"', "")}"`)}`).then(
        (page) => show(page.suggestion ? [page.suggestion] : page.cards.flatMap((card) => card.faces.map((face) => face.name))),
        () => show([]),
      );
    }
    return () => void (current = false);
  }, [typed]);
  const table = session.frame.value?.table;
  const inSight = table ? [...table.battlefield, ...table.stack, ...table.exile, ...table.players.flatMap((player) => [...player.graveyard, ...player.hand.seen])] : [];
  const seen = inSight.filter((object) => object.name && !object.token && object.name.toLowerCase().includes(typed.toLowerCase())).map((object) => object.name);
  const type = (text: string): void => {
    draft.name.value = text;
    setTyped(text.trim());
  };
  return (
    <div class="name-field">
      <input aria-label="Card name" placeholder="Type a card's name" autocomplete="off" spellcheck={false} data-focus value={draft.name} onInput={(event) => type(event.currentTarget.value)} />
      <div class="options words" role="group" aria-label="Suggestions">
        {[...new Set([...seen, ...found])].slice(0, shownNames).map((name) => (
          <button key={name} class="option" aria-pressed={name === draft.name.value} onClick={() => (draft.name.value = name)} {...previewProps({ name })}>
            <span class="option-words">{name}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

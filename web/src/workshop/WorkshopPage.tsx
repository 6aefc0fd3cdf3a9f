import "./workshop.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";
import { Card, ManaText } from "../cards";
import { isGuest } from "../host/me";
import type { MadeUp } from "../wire";
import { sentence } from "../words";
import { Actions } from "./Actions";
import { CardForm } from "./CardForm";
import { draft, emptyCard, isChanged, open, refresh, saved, useReading } from "./draft";
import { examples } from "./examples";
import { Reading } from "./Reading";

interface ShelvedProps {
  id: number;
  card: MadeUp;
  refused?: boolean;
}

function openAsking(id: number, card: MadeUp): void {
  if (!isChanged(draft.value) || confirm("Discard the changes to the card that you are editing?")) {
    open(id, card);
  }
}

function Shelved({ id, card, refused }: ShelvedProps): JSX.Element {
  const current = id === 0 ? draft.value.base === card : draft.value.id === id;
  return (
    <li>
      <button aria-current={current} onClick={() => openAsking(id, card)}>
        <strong>{card.name}</strong>
        <span class="workshop-cost">
          <ManaText text={card.cost ?? ""} />
        </span>
        <small class={refused ? "error" : "muted"}>{refused ? "✗ Not playable yet" : card.type}</small>
      </button>
    </li>
  );
}

function Shelf(): JSX.Element {
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    refresh().catch((error: unknown) => setFailure(messageOf(error)));
  }, []);
  const title = isGuest() ? "The host’s cards" : "Your cards";
  return (
    <aside class="workshop-shelf">
      <button class="button" onClick={() => openAsking(0, emptyCard)}>
        + New card
      </button>
      {failure && <p class="error">{failure}</p>}
      {saved.value.length > 0 && <h2>{title}</h2>}
      <ul aria-label={title}>
        {saved.value.map((card) => (
          <Shelved key={card.id} id={card.id} card={card.typed} refused={!card.info.supported} />
        ))}
      </ul>
      <h2>Examples</h2>
      <ul aria-label="Examples">
        {examples.map((card) => (
          <Shelved key={card.name} id={0} card={card} />
        ))}
      </ul>
    </aside>
  );
}

/** WorkshopPage is where the player makes up cards. */
export function WorkshopPage(): JSX.Element {
  const { typed } = draft.value;
  const { reading, failure } = useReading(draft.value);
  const face = reading?.info.faces[0];
  const nameProblem = typed.name && reading?.name_problem && reading.info.name === typed.name.trim() ? sentence(reading.name_problem) : undefined;
  return (
    <div class="page workshop">
      <Shelf />
      <section class="panel workshop-bench">
        <h1>Workshop</h1>
        <p class="muted">{isGuest() ? "Type any card, and see how it is read." : "Type any card, and play it exactly as written."}</p>
        <CardForm card={typed} nameProblem={nameProblem} />
        <Actions reading={reading} />
        {!isGuest() && !typed.name.trim() && reading && !reading.problem && <p class="muted">Name the card to save or play it.</p>}
      </section>
      <div class="workshop-result">
        <div class="workshop-frame">{face && <Card face={face} />}</div>
        {reading && <Reading reading={reading} />}
        {failure && <p class="error">{failure}</p>}
      </div>
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import { ManaText, previewProps } from "../cards";
import type { CoverageCard, CoverageCards, CoverageShare } from "../wire";
import { counted } from "../words";
import { StopNote } from "../workshop/StopNote";

const statuses = { "": "All", supported: "Supported", refused: "Refused" };

interface Found extends CoverageCards {
  query: string;
}

interface CardListProps {
  format: CoverageShare | undefined;
  set: CoverageShare | undefined;
  children: ComponentChildren; // the filters in force
}

function Row({ card }: { card: CoverageCard }): JSX.Element {
  return (
    <li class="coverage-card">
      <div>
        <strong tabIndex={0} {...previewProps({ name: card.name })}>
          {card.name}
        </strong>
        <span>
          <ManaText text={card.cost} />
        </span>
        <small class="muted">{card.type}</small>
        <span class={card.stops ? "coverage-status error" : "coverage-status good"}>{card.stops ? "✗ Refused" : "✓ Supported"}</span>
      </div>
      {card.stops?.map((stop, i) => <StopNote key={i} stop={stop} />)}
    </li>
  );
}

/** CardList searches the cards by name, the most played first. */
export function CardList({ format, set, children }: CardListProps): JSX.Element {
  const [name, setName] = useState("");
  const [status, setStatus] = useState("");
  const [found, setFound] = useState<Found>();
  const [failure, setFailure] = useState<string>();
  const query = new URLSearchParams({ q: name, format: format?.code ?? "", set: set?.code ?? "", status }).toString();

  useEffect(() => {
    let wanted = true;
    get<CoverageCards>(`/coverage/cards?${query}`).then(
      (page) => {
        if (wanted) {
          setFound({ ...page, query });
          setFailure(undefined);
        }
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [query]);

  function extend(before: Found): void {
    get<CoverageCards>(`/coverage/cards?${before.query}&offset=${before.cards.length}`).then(
      (page) => setFound((now) => (now === before ? { ...before, cards: [...before.cards, ...page.cards] } : now)),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }

  return (
    <section class="panel coverage-cards">
      <div class="coverage-bar">
        <input type="search" aria-label="Search cards" placeholder="Search cards by name" value={name} onInput={(event) => setName(event.currentTarget.value)} />
        <div class="coverage-choice" role="group" aria-label="Show">
          {Object.entries(statuses).map(([value, title]) => (
            <button key={value} aria-pressed={status === value} onClick={() => setStatus(value)}>
              {title}
            </button>
          ))}
        </div>
      </div>
      <div class="coverage-bar">
        <span role="status" class={failure ? "error" : "muted"}>
          {failure ?? (found && counted(found.matches, "card"))}
        </span>
        {children}
      </div>
      <ul key={found?.query} class="coverage-scroll" aria-label="Cards">
        {found?.cards.map((card) => <Row key={card.name} card={card} />)}
        {found && found.cards.length < found.matches && (
          <li class="coverage-more">
            <button class="button" onClick={() => extend(found)}>
              Show more
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LabCardRecord, LabReport } from "../wire";
import { counted } from "../words";
import { CardName, Figure, points, RateFigure, shareOf } from "./figures";

/** Warnings are the cards that the bot hardly used. */
export function Warnings({ report }: { report: LabReport }): JSX.Element | null {
  const warned = report.decks.flatMap(({ name, cards = [] }) => cards.filter(({ warning }) => warning).map((card) => ({ ...card, deck: name })));
  return warned.length > 0 ? (
    <section class="panel lab-warnings" aria-label="Hardly used">
      <h3>⚠ The bot hardly used these cards</h3>
      <p class="muted">So the results say more about the bot than about them.</p>
      <ul>
        {warned.map(({ name, deck, warning }, i) => (
          <li key={i}>
            <CardName name={name} />
            {report.decks.length > 1 && ` in ${deck}`}: <span class="muted">{warning}</span>
          </li>
        ))}
      </ul>
    </section>
  ) : null;
}

const ratio = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);
const lift = ({ drawn, not_drawn }: LabCardRecord): number | undefined => (drawn.games > 0 && not_drawn.games > 0 ? drawn.rate - not_drawn.rate : undefined);

/** A column's value is what it is sorted by. */
const columns: { title: string; value: (card: LabCardRecord) => number | undefined; wins?: boolean }[] = [
  { title: "Won when drawn", value: ({ drawn }) => ratio(drawn.wins, drawn.games), wins: true },
  { title: "Won when not", value: ({ not_drawn }) => ratio(not_drawn.wins, not_drawn.games), wins: true },
  { title: "Difference", value: lift, wins: true },
  { title: "Played", value: ({ played, drawn }) => ratio(played, drawn.games) },
  { title: "Stuck in hand", value: ({ stuck, drawn }) => ratio(stuck, drawn.games) },
];

function Row({ card, wins }: { card: LabCardRecord; wins: boolean }): JSX.Element {
  const { drawn, not_drawn } = card;
  const gain = lift(card);
  return (
    <tr class={card.warning && "warned"}>
      <th scope="row">
        {card.copies} <CardName name={card.name} /> <small class="muted">drawn in {counted(drawn.games, "game")}</small>
        {card.warning && <small class="lab-warning">⚠ {card.warning}</small>}
      </th>
      {wins && (
        <>
          <RateFigure label="Drawn" rate={drawn} />
          <RateFigure label="Not drawn" rate={not_drawn} />
          <Figure label="Diff.">
            <span class={drawn.low > not_drawn.high ? "above" : drawn.high < not_drawn.low ? "below" : "muted"}>{gain === undefined ? "–" : points(gain)}</span>
          </Figure>
        </>
      )}
      <Figure label="Played">{shareOf(card.played, drawn.games)}</Figure>
      <Figure label="Stuck">{shareOf(card.stuck, drawn.games)}</Figure>
    </tr>
  );
}

/** Cards is what became of each card of one deck. Against a goldfish, win rates would say nothing. */
export function Cards({ report }: { report: LabReport }): JSX.Element {
  const [shown, setShown] = useState(0);
  const [order, setOrder] = useState<{ by: string; falling: boolean }>();
  const wins = !report.goldfish;
  const value = columns.find(({ title }) => title === order?.by)?.value;
  const sign = order?.falling ? -1 : 1;
  const cards = (report.decks[shown]?.cards ?? []).toSorted((a, b) =>
    value ? sign * ((value(a) ?? sign * 2) - (value(b) ?? sign * 2)) : order ? sign * a.name.localeCompare(b.name) : 0,
  );
  const titles = ["Card", ...columns.filter((column) => wins || !column.wins).map(({ title }) => title)];
  return (
    <section class="panel lab-cards">
      <header>
        <h3>By card</h3>
        {report.decks.length > 1 && (
          <select aria-label="Cards of" value={shown} onChange={(event) => setShown(Number(event.currentTarget.value))}>
            {report.decks.map(({ name }, i) => (
              <option key={i} value={i}>
                {name}
              </option>
            ))}
          </select>
        )}
      </header>
      <table class="lab-table" aria-label="By card">
        <thead>
          <tr>
            {titles.map((title) => (
              <th key={title} aria-sort={title === order?.by ? (order.falling ? "descending" : "ascending") : undefined}>
                <button onClick={() => setOrder({ by: title, falling: title === order?.by ? !order.falling : title !== "Card" })}>{title}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cards.map((card) => (
            <Row key={card.name} card={card} wins={wins} />
          ))}
        </tbody>
      </table>
      <small class="muted">
        Played and stuck are shares of the games in which a card was drawn. It is stuck if it is in hand at the end, and has been for two turns.
        {wins && " Long games draw more cards, so compare cards with each other. A difference has colour when the two intervals do not meet."}
      </small>
    </section>
  );
}

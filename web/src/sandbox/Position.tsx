import type { JSX } from "preact";
import { Card, CardBack, faceNamed, previewProps, useCardInfo } from "../cards";
import type { OutlineCard, OutlinePlayer, PrintedFace } from "../wire";

const drawnZones = { battlefield: "Battlefield", hand: "Hand", command: "Command zone", graveyard: "Graveyard", exile: "Exile" };

/** mostDrawn keeps a zone with hundreds of different cards from asking for them all. */
const mostDrawn = 40;

interface Shared {
  madeUp: PrintedFace[];
  onLine: (line: number) => void;
}

function Copies({ card, madeUp, onLine }: Shared & { card: OutlineCard }): JSX.Element {
  const info = useCardInfo(card.made_up ? undefined : card.name);
  const face = card.made_up ? madeUp.find(({ name }) => name === card.name) : faceNamed(info, card.name);
  const label = `${card.count} ${card.name}${card.playable ? "" : ", which cannot be played"}`;
  return (
    <li>
      <button class="position-card" aria-label={label} onClick={() => onLine(card.line)} {...previewProps({ name: card.name, ...(face && { face }) })}>
        {face ? <Card face={face} /> : <CardBack />}
        {card.count !== 1 && <span class="position-count">×{card.count}</span>}
        <span class={card.playable ? "position-name" : "position-name position-refused"}>{card.playable ? card.name : `✕ ${card.name}`}</span>
      </button>
    </li>
  );
}

function Seat({ player, you, ...shared }: Shared & { player: OutlinePlayer; you: boolean }): JSX.Element {
  const library = player.cards.filter((card) => card.zone === "library");
  const top = library.slice(0, 4).map(({ count, name }) => (count === 1 ? name : `${count} ${name}`));
  return (
    <section class="position-seat" aria-label={player.name}>
      <header>
        <h3>{player.name}</h3>
        {you && <span class="position-you">You</span>}
        <span>{player.life} life</span>
        <span class="muted">
          Library: {top.join(", ") || "empty"}
          {library.length > top.length && ", …"}
        </span>
      </header>
      <div class="position-zones">
        {Object.entries(drawnZones).map(([zone, title]) => {
          const cards = player.cards.filter((card) => card.zone === zone);
          return (
            cards.length > 0 && (
              <div key={zone}>
                <h4>{title}</h4>
                <ul aria-label={title}>
                  {cards.slice(0, mostDrawn).map((card, i) => (
                    <Copies key={i} card={card} {...shared} />
                  ))}
                  {cards.length > mostDrawn && <li class="muted">and {cards.length - mostDrawn} more</li>}
                </ul>
              </div>
            )
          );
        })}
      </div>
    </section>
  );
}

/** Position shows each player's cards as the scenario begins. A click on one goes to its line. */
export function Position({ players, seat, ...shared }: Shared & { players: OutlinePlayer[]; seat: number }): JSX.Element {
  return (
    <>
      {players.map((player, i) => (
        <Seat key={i} player={player} you={i === seat} {...shared} />
      ))}
    </>
  );
}

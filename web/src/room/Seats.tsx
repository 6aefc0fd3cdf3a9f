import type { JSX } from "preact";
import { bots } from "../home/setup";
import type { Act, DeckSummary, RoomSeat, RoomView } from "../wire";
import { isHost, ownName } from "./words";

/** Presence is a light that is on while a person is connected. */
export function Presence({ seat }: { seat: RoomSeat }): JSX.Element {
  const word = seat.connected ? "Connected" : "Away";
  return <span class={`presence${seat.connected ? " on" : ""}`} role="img" aria-label={word} title={word} />;
}

interface Props {
  room: RoomView;
  decks: DeckSummary[];
  act: (act: Act) => void;
}

/** suits says whether a deck is of the kind that a format takes. The server does the whole check. */
export const suits = (deck: DeckSummary, format?: string): boolean => format === "casual" || Boolean(deck.commander) === (format === "commander");

function BotChoice({ room, decks, act, seat }: Props & { seat: number }): JSX.Element {
  return (
    <select
      aria-label={`A bot for seat ${seat + 1}`}
      onChange={({ currentTarget }) => {
        const [bot, deck] = currentTarget.value.split(" ");
        currentTarget.value = "";
        act({ kind: "bot", seat, bot, deck });
      }}
    >
      <option value="">Seat a bot…</option>
      {Object.entries(bots).map(([bot, manner]) => (
        <optgroup key={bot} label={manner}>
          {decks
            .filter((deck) => suits(deck, room.rules?.format))
            .map(({ id, name }) => (
              <option key={id} value={`${bot} ${id}`}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** Seats is who sits where, with what the browser may do about each seat. */
export function Seats(props: Props): JSX.Element {
  const { room, decks, act } = props;
  const host = isHost(room);
  return (
    <ol class="room-seats" aria-label="Seats">
      {room.seats.map((seat, i) => {
        const own = i === room.you;
        const notes = [own && "You", seat.host && "Host", seat.kind === "person" && !seat.connected && "Away", decks.find(({ id }) => id === seat.deck)?.name];
        return (
          <li key={i} class={`room-seat ${seat.kind}${own ? " own" : ""}`} data-seat={i}>
            {seat.kind === "person" && <Presence seat={seat} />}
            <p>
              <strong>{seat.name ?? "Free seat"}</strong>
              <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
              {seat.unrated && <small class="muted">The card data does not say whether every card is legal.</small>}
            </p>
            {seat.kind !== "free" && <span class={seat.ready ? "room-ready" : "muted"}>{seat.ready ? "✓ Ready" : "Not ready"}</span>}
            {seat.kind === "free" && room.you < 0 && (
              <button class="button primary" disabled={!ownName.value.trim()} onClick={() => act({ kind: "sit", seat: i, name: ownName.value })}>
                Sit here
              </button>
            )}
            {seat.kind === "free" && host && <BotChoice {...props} seat={i} />}
            {seat.kind !== "free" && host && !own && (
              <button class="button" aria-label={`Remove ${seat.name ?? ""}`} onClick={() => act({ kind: "remove", seat: i })}>
                Remove
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

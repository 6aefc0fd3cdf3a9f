import "./room.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { del, get, messageOf } from "../api";
import { go } from "../router";
import type { Act, DeckSummary, RoomView } from "../wire";
import { sentence } from "../words";
import { Chat } from "./Chat";
import { Invitation } from "./Invitation";
import { useRoomLink, type RoomLink } from "./link";
import { NameField } from "./NameField";
import { Seats, suits } from "./Seats";
import { awaited, isHost, ownName, recallName, rememberName, terms } from "./words";

interface Props {
  room: RoomView;
  decks: DeckSummary[];
  act: (act: Act) => void;
}

function OwnSeat({ room, decks, act }: Props): JSX.Element {
  const seat = room.seats[room.you];
  const offered = decks.filter((deck) => suits(deck, room.rules?.format));
  const [picked, setPicked] = useState(seat?.deck);
  const deck = (offered.find(({ id }) => id === (seat?.ready ? seat.deck : picked)) ?? offered[0])?.id;
  const waiting = awaited(room);
  return (
    <>
      <div class="room-row">
        <label class="room-field">
          <span>Your deck</span>
          <select value={deck} disabled={seat?.ready} onChange={(event) => setPicked(event.currentTarget.value)}>
            {offered.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {seat?.ready ? (
          <button class="button" onClick={() => act({ kind: "unready" })}>
            Not ready
          </button>
        ) : (
          <button class="button primary" disabled={!deck} onClick={() => act({ kind: "ready", deck })}>
            {room.match > 0 ? "Ready for a rematch" : "Ready"}
          </button>
        )}
        {isHost(room) && (room.match === 0 || !waiting) && (
          <button class="button primary" disabled={Boolean(waiting)} onClick={() => act({ kind: "start" })}>
            Start the match
          </button>
        )}
      </div>
      <p role="status">{waiting ?? (isHost(room) ? "Everyone is ready." : "Waiting for the host to start.")}</p>
      <small class="muted">
        Nobody else sees which deck you chose. You can <a href="#/decks">bring your own</a>; your seat is kept, and is listed in the lobby.
      </small>
    </>
  );
}

function Newcomer({ room, act }: Props): JSX.Element {
  const seat = room.seats.findIndex(({ kind }) => kind === "free");
  return (
    <form
      class="room-row"
      onSubmit={(event) => {
        event.preventDefault();
        if (seat >= 0) {
          act({ kind: "sit", seat, name: ownName.value });
        }
      }}
    >
      <NameField />
      {seat >= 0 ? <button class="button primary">Take a seat</button> : <p role="status">Every seat is taken. Stay, and you will watch the match.</p>}
    </form>
  );
}

function WaitingRoom({ link, room }: { link: RoomLink; room: RoomView }): JSX.Element {
  const [decks, setDecks] = useState<DeckSummary[]>([]);
  const [refusal, setRefusal] = useState("");
  const [doubting, setDoubting] = useState(false);
  const refused = (error: unknown): void => setRefusal(sentence(messageOf(error)));
  const connected = link.state.value === "open";
  useEffect(() => void (connected && get<DeckSummary[]>("/decks").then(setDecks, refused)), [connected]);
  const act = (act: Act): void =>
    void link.act(act).then((why) => {
      setRefusal(why);
      if (!why && act.kind === "sit") {
        rememberName();
      } else if (!why && act.kind === "leave") {
        go("lobby");
      }
    });
  const close = (): void => void del(`/tables/${room.id}`).then(() => go("lobby"), refused);
  const props = { room, decks, act };
  return (
    <div class="room page">
      <div class="room-main">
        <header>
          <h1>{room.rules?.title}</h1>
          <p class="muted">
            {room.rules && terms(room.rules)} · {room.rules?.listed ? "Listed in the lobby" : "Private"}
            {room.watching > 0 && ` · ${room.watching} without a seat`}
          </p>
        </header>
        {!connected && (
          <p class="error" role="alert">
            The connection is lost. Trying again…
          </p>
        )}
        {room.match > 0 && (
          <p class="panel room-last">
            {room.stopped ?? "The match is over."} <a href={`#/history/${room.id}`}>Watch the replay</a>
          </p>
        )}
        <Invitation id={room.id} />
        <Seats {...props} />
        <section class="panel room-own" aria-label="Your seat">
          {room.you >= 0 ? <OwnSeat {...props} /> : <Newcomer {...props} />}
          {refusal && (
            <p class="error" role="alert">
              {refusal}
            </p>
          )}
        </section>
        <div class="room-row">
          {room.you >= 0 && (
            <button class="button" onClick={() => act({ kind: "leave" })}>
              Leave the table
            </button>
          )}
          {isHost(room) && (
            <button class={doubting ? "button danger" : "button"} onClick={doubting ? close : () => setDoubting(true)} onBlur={() => setDoubting(false)}>
              {doubting ? "Close it for everyone" : "Close the table"}
            </button>
          )}
        </div>
      </div>
      <aside class="panel room-side">
        <h2>Chat</h2>
        <Chat link={link} />
      </aside>
    </div>
  );
}

/** RoomPage is #/room/ID, the invitation: the waiting room before and between matches, and the way to the table during one. */
export function RoomPage({ path: [id = ""] }: { path: string[] }): JSX.Element {
  const link = useRoomLink(id);
  const room = link.room.value;
  const atTable = room && (room.phase === "playing" || !room.rules);
  useEffect(recallName, []);
  useEffect(() => void (atTable && location.replace(`#/table/${id}`)), [atTable, id]);
  if (link.state.value === "gone") {
    return (
      <div class="room-notice">
        <h1>This table is no longer open</h1>
        <p class="muted">It has been closed, or the link is not whole.</p>
        <a class="button primary" href="#/lobby">
          Go to the lobby
        </a>
      </div>
    );
  }
  if (!room || atTable) {
    return <p class="room-notice muted">{link.trouble.value ? sentence(link.trouble.value) : "Joining the table…"}</p>;
  }
  return <WaitingRoom key={id} link={link} room={room} />;
}

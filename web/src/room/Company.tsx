import "./room.css";
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { useSeat } from "../table/board/seat";
import { useHoldups } from "../table/controls/People";
import type { Act, RoomView } from "../wire";
import { Chat } from "./Chat";
import { RoomContext, type RoomLink } from "./link";
import { Presence } from "./Seats";
import { awaited, isHost } from "./words";

function useAct(link: RoomLink | undefined): [(act: Act) => void, JSX.Element | null] {
  const [refusal, setRefusal] = useState("");
  const shown = (
    <p class="error" role="alert">
      {refusal}
    </p>
  );
  return [(act) => void link?.act(act).then(setRefusal), refusal ? shown : null];
}

/** Company is, beside the board, who is at a table with friends, and their chat. */
export function Company({ link, room }: { link: RoomLink; room: RoomView }): JSX.Element {
  const [act, refusal] = useAct(link);
  const playing = room.phase === "playing";
  const holdups = useHoldups(useSeat().session.frame.value, 120_000);
  return (
    <div class="company">
      <ul aria-label="People">
        {room.seats.map(
          (seat, i) =>
            seat.kind === "person" && (
              <li key={i} data-seat={i}>
                <Presence seat={seat} />
                <bdi>{seat.name}</bdi>
                {seat.stand_in && <small class="muted">a bot plays</small>}
                {playing && isHost(room) && (!seat.connected || (i !== room.you && !room.rules?.clock_minutes && holdups.includes(i))) && !seat.stand_in && (
                  <button class="chip" aria-label={`Let a bot play for ${seat.name ?? ""}`} onClick={() => act({ kind: "hand_over", seat: i })}>
                    Let a bot play
                  </button>
                )}
              </li>
            ),
        )}
        {room.watching > 0 && <li class="muted">{room.watching} watching</li>}
      </ul>
      {playing && room.seats[room.you]?.stand_in && (
        <button class="button primary" onClick={() => act({ kind: "take_back" })}>
          Take my seat back
        </button>
      )}
      {!playing && <a href={`#/room/${room.id}`}>Back to the waiting room</a>}
      {refusal}
      <Chat link={link} />
    </div>
  );
}

/** AfterMatch leads to the replay and, among friends, to a rematch. */
export function AfterMatch(): JSX.Element | null {
  const link = useContext(RoomContext);
  const [act, refusal] = useAct(link);
  const room = link?.room.value;
  if (room?.phase !== "over") {
    return null;
  }
  const seat = room.seats[room.you];
  const willing = room.seats.filter(({ kind, ready }) => kind === "person" && ready).map(({ name = "" }) => name);
  const offer = willing.length > 0 && `${new Intl.ListFormat("en").format(willing)} would like a rematch.`;
  return (
    <div class="after-match">
      <div>
        <a class="button" href={`#/history/${room.id}`}>
          Watch the replay
        </a>
        {seat && (
          <>
            <a class="button" href={`#/room/${room.id}`}>
              Change decks
            </a>
            <button class="button" onClick={() => act({ kind: seat.ready ? "unready" : "ready" })}>
              {seat.ready ? "Withdraw" : "Rematch"}
            </button>
          </>
        )}
      </div>
      <p role="status">{seat?.ready ? awaited(room) : offer}</p>
      {refusal}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Company } from "../room/Company";
import { RoomContext, useRoomLink } from "../room/link";
import { recallName } from "../room/words";
import type { RoomView } from "../wire";
import { Board } from "./board/Board";
import { createSeat, SeatContext } from "./board/seat";
import { Offline, Refused } from "./Notices";
import { connect } from "./session";

/** Stopped takes the place of a match that was cut short. */
function Stopped({ room }: { room: RoomView }): JSX.Element {
  return (
    <div class="room-notice">
      <h1>This game cannot go on</h1>
      <p class="muted">{room.stopped}</p>
      <div class="room-row">
        <a class="button primary" href={`#/history/${room.id}`}>
          Watch the replay
        </a>
        <a class="button" href={room.rules ? `#/room/${room.id}` : "#/"}>
          {room.rules ? "Back to the waiting room" : "Start a new game"}
        </a>
      </div>
    </div>
  );
}

/** TablePage is #/table/ID, or #/table/ID/SEAT for another of the browser's seats than its first. */
export function TablePage({ path: [id = "", number] }: { path: string[] }): JSX.Element {
  const link = useRoomLink(id);
  const room = link.room.value;
  const match = Math.max(room?.match ?? 0, 1); // a rematch begins with a clean board
  const session = useMemo(() => connect(id, number), [id, number, match]);
  const seat = useMemo(() => createSeat(session), [session]);
  const waiting = room?.phase === "waiting";
  useEffect(() => () => session.close(), [session]);
  useEffect(() => void (waiting && location.replace(`#/room/${id}`)), [waiting, id]);
  useEffect(recallName, []);
  const frame = session.frame.value;
  const state = session.state.value;
  if (room?.stopped && (!frame || state === "gone")) {
    return <Stopped room={room} />;
  }
  if (!frame || state === "gone" || state === "outdated") {
    return <Refused session={session} />;
  }
  return (
    <RoomContext.Provider value={link}>
      <SeatContext.Provider key={`${id}/${number}/${match}`} value={seat}>
        <Board frame={frame} beside={room?.rules && <Company link={link} room={room} />} />
        <Offline session={session} />
      </SeatContext.Provider>
    </RoomContext.Provider>
  );
}

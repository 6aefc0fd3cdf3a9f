import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { del, messageOf } from "../api";
import { isHost, terms } from "../room/words";
import type { RoomView } from "../wire";
import { counted, sentence } from "../words";

/** RoomRow is a table with friends in a list. closed is called when its host has closed it. */
export function RoomRow({ room, closed }: { room: RoomView; closed: () => void }): JSX.Element {
  const [doubting, setDoubting] = useState(false);
  const [refusal, setRefusal] = useState("");
  const free = room.seats.filter(({ kind }) => kind === "free").length;
  const progress = { waiting: free > 0 ? counted(free, "free seat") : "About to start", playing: "Playing", over: "Finished" }[room.phase];
  const names = room.seats.flatMap(({ name }) => name ?? []).join(", ");
  const close = (): void => void del(`/tables/${room.id}`).then(closed, (error: unknown) => setRefusal(sentence(messageOf(error))));
  return (
    <div class="home-table panel" role="group" aria-label={room.rules?.title}>
      <p>
        <strong>{room.rules?.title}</strong>
        <small class="muted">{[progress, names, room.rules && terms(room.rules)].join(" · ")}</small>
        {refusal && (
          <small class="error" role="alert">
            {refusal}
          </small>
        )}
      </p>
      {isHost(room) && (
        <button class={doubting ? "button danger" : "button"} onClick={doubting ? close : () => setDoubting(true)} onBlur={() => setDoubting(false)}>
          {doubting ? "Close for good" : "Close"}
        </button>
      )}
      <a class={room.you >= 0 || free > 0 ? "button primary" : "button"} href={`#/room/${room.id}`}>
        {room.you >= 0 ? "Return" : free > 0 ? "Join" : "Watch"}
      </a>
    </div>
  );
}

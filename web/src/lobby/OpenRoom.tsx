import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, post } from "../api";
import { Segments } from "../home/Segments";
import { NameField } from "../room/NameField";
import { formatName, ownName, rememberName } from "../room/words";
import { go } from "../router";
import type { NewRoom, OpenedTable } from "../wire";
import { sentence } from "../words";

const clocks = [10, 15, 25, 40, 60, 90];

/** OpenRoom is the form that opens a table with friends. */
export function OpenRoom({ formats }: { formats: string[] }): JSX.Element {
  const [room, setRoom] = useState<Omit<NewRoom, "player">>({ seats: 2, format: "casual", best_of: 1, clock_minutes: 0 });
  const [opening, setOpening] = useState(false);
  const [refusal, setRefusal] = useState("");
  const change = (changes: Partial<NewRoom>): void => setRoom((old) => ({ ...old, ...changes }));
  function open(event: Event): void {
    event.preventDefault();
    setOpening(true);
    post<OpenedTable>("/rooms", { ...room, player: ownName.value }).then(
      ({ id }) => {
        rememberName();
        go("room", id);
      },
      (error: unknown) => {
        setRefusal(sentence(messageOf(error)));
        setOpening(false);
      },
    );
  }
  const option = (name: "listed" | "blanks", title: string, meaning: string): JSX.Element => (
    <label class="home-blanks">
      <input type="checkbox" checked={Boolean(room[name])} onChange={(event) => change({ [name]: event.currentTarget.checked })} />
      <span>
        {title}
        <small class="muted">{meaning}</small>
      </span>
    </label>
  );
  return (
    <form class="panel" aria-label="Open a table" onSubmit={open}>
      <h2>Open a table</h2>
      <div class="lobby-pair">
        <NameField />
        <label class="room-field">
          <span>Table name</span>
          <input maxLength={60} placeholder="Optional" value={room.title ?? ""} onInput={(event) => change({ title: event.currentTarget.value })} />
        </label>
        <label class="room-field">
          <span>Format</span>
          <select value={room.format} onChange={(event) => change({ format: event.currentTarget.value })}>
            {formats.map((format) => (
              <option key={format} value={format}>
                {formatName(format)}
              </option>
            ))}
          </select>
        </label>
        <label class="room-field">
          <span>Clock</span>
          <select value={room.clock_minutes} onChange={(event) => change({ clock_minutes: Number(event.currentTarget.value) })}>
            <option value={0}>None</option>
            {clocks.map((minutes) => (
              <option key={minutes} value={minutes}>
                {minutes} min each
              </option>
            ))}
          </select>
        </label>
      </div>
      <Segments label="Seats" values={[2, 3, 4, 5, 6]} chosen={room.seats} choose={(seats) => change({ seats })} />
      <Segments label="Best of" values={[1, 3]} chosen={room.best_of ?? 1} choose={(best_of) => change({ best_of })} />
      {option("listed", "List it in the lobby", "Otherwise only its link leads to it.")}
      {option("blanks", "Play unsupported cards as blanks", "Otherwise a deck that has one is refused.")}
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <button class="button primary" disabled={opening}>
        Open the table
      </button>
    </form>
  );
}

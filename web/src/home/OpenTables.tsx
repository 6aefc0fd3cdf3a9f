import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { del, get } from "../api";
import { RoomRow } from "../lobby/RoomRow";
import type { RoomList, RoomView, TableSummary } from "../wire";

const shownAtFirst = 2;

function OpenTable({ table, abandon }: { table: TableSummary; abandon: () => void }): JSX.Element {
  const [doubting, setDoubting] = useState(false);
  const progress = [table.best_of > 1 && `Game ${table.game} of ${table.best_of}`, table.turn > 0 ? `Turn ${table.turn}` : "Opening hands"];
  return (
    <div class="home-table panel">
      <p>
        <strong>{table.players.join(" vs ")}</strong>
        <small class="muted">{progress.filter(Boolean).join(" · ")}</small>
      </p>
      <button class={doubting ? "button danger" : "button"} onClick={doubting ? abandon : () => setDoubting(true)} onBlur={() => setDoubting(false)}>
        {doubting ? "Abandon for good" : "Abandon"}
      </button>
      <a class="button primary" href={`#/table/${table.id}`}>
        Resume
      </a>
    </div>
  );
}

/** OpenTables is the matches that are under way: those with friends, and then the player's own, the latest first. */
export function OpenTables(): JSX.Element | null {
  const [tables, setTables] = useState<TableSummary[]>([]);
  const [all, setAll] = useState(false);
  const [rooms, setRooms] = useState<RoomView[]>([]);
  const load = (): void => {
    get<TableSummary[]>("/tables").then(setTables, () => setTables([]));
    get<RoomList>("/rooms").then(
      ({ own }) => setRooms(own.filter(({ phase }) => phase !== "over")),
      () => setRooms([]),
    );
  };
  useEffect(load, []);
  const rows = [
    ...rooms.map((room) => <RoomRow key={room.id} room={room} closed={load} />),
    ...tables.map((table) => <OpenTable key={table.id} table={table} abandon={() => void del(`/tables/${table.id}`).then(load, load)} />),
  ];
  const shown = all ? rows : rows.slice(0, shownAtFirst);
  return rows.length === 0 ? null : (
    <section class="home-tables" aria-label="Matches under way">
      {shown}
      {shown.length < rows.length && (
        <button class="button" onClick={() => setAll(true)}>
          Show {rows.length - shown.length} more
        </button>
      )}
    </section>
  );
}

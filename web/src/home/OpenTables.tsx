import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { del, get } from "../api";
import type { TableSummary } from "../wire";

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

/** OpenTables is the matches that are under way, the latest first. */
export function OpenTables(): JSX.Element | null {
  const [tables, setTables] = useState<TableSummary[]>([]);
  const [all, setAll] = useState(false);
  const load = (): void => void get<TableSummary[]>("/tables").then(setTables, () => setTables([]));
  useEffect(load, []);
  const shown = all ? tables : tables.slice(0, shownAtFirst);
  return tables.length === 0 ? null : (
    <section class="home-tables" aria-label="Matches under way">
      {shown.map((table) => (
        <OpenTable key={table.id} table={table} abandon={() => void del(`/tables/${table.id}`).then(load, load)} />
      ))}
      {shown.length < tables.length && (
        <button class="button" onClick={() => setAll(true)}>
          Show {tables.length - shown.length} more
        </button>
      )}
    </section>
  );
}

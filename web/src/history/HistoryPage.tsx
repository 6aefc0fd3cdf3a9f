import "./history.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { accepted, del, get, messageOf } from "../api";
import type { History, HistoryEntry } from "../wire";
import { verdict } from "./verdict";

/** The server's limit. A browser that is refused in the middle of an upload does not get the reason. */
const mostMegabytes = 8;

async function upload(file: File): Promise<void> {
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new Error(`a replay file has at most ${mostMegabytes} MB`);
  }
  await fetch("/api/replays", { method: "POST", body: file }).then(accepted);
}

function Game({ game, remove }: { game: HistoryEntry; remove: () => void }): JSX.Element {
  const [doubting, setDoubting] = useState(false);
  const date = new Date(game.ended).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const notes = [date, game.game > 1 && `Game ${game.game}`, game.imported && "Imported", game.match_on && "The match is still on"];
  return (
    <li class="panel">
      <div>
        <p>
          {game.players.map((player, seat) => (
            <span key={seat}>
              {seat > 0 && " vs "}
              <strong>{player.name}</strong> {player.deck && <span class="muted">({player.deck})</span>}
            </span>
          ))}
        </p>
        <p>
          <b class="history-verdict">{verdict(game)}</b> {game.outcome?.reason} {game.cut && <span class="error">{game.cut}</span>}
        </p>
        <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {game.listed && (
        <button class={doubting ? "button danger" : "button"} onClick={doubting ? remove : () => setDoubting(true)} onBlur={() => setDoubting(false)}>
          {doubting ? "Delete for good" : "Delete"}
        </button>
      )}
      {game.report && (
        <a class="button" href={`/api/replays/${game.id}/report`} download title="Saves a file from which verbatim replay reproduces this game">
          Report a problem
        </a>
      )}
      <a class="button" href={`/api/replays/${game.id}/file`} download>
        Export
      </a>
      <a class="button primary" href={`#/replay/${game.id}`}>
        Watch
      </a>
    </li>
  );
}

function Games({ table }: { table: string }): JSX.Element {
  const [history, setHistory] = useState<History>();
  const [errors, setErrors] = useState<string[]>([]);
  const [dropping, setDropping] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const report = (error: unknown): void => setErrors([messageOf(error)]);
  const load = (before: HistoryEntry[] = []): void =>
    void get<History>(`/replays?table=${encodeURIComponent(table)}&skip=${before.length}`).then(({ games, more }) => {
      setHistory({ games: [...before, ...games.filter(({ id }) => !before.some((game) => game.id === id))], more });
    }, report);
  useEffect(load, []);

  async function add(files: File[]): Promise<void> {
    const refusals: string[] = [];
    for (const file of files) {
      await upload(file).catch((error: unknown) => refusals.push(`${file.name}: ${messageOf(error)}`));
    }
    setErrors(refusals);
    load();
  }
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setDropping(!table && event.type === "dragover");
    if (!table && event.type === "drop") {
      void add([...(event.dataTransfer?.files ?? [])]);
    }
  };
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void add([...(input.files ?? [])]);
    input.value = "";
  };

  return (
    <div class={dropping ? "page history dropping" : "page history"} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <header>
        <h1>{table ? "This table's games" : "History"}</h1>
        {table ? (
          <a href="#/history">All your games</a>
        ) : (
          <button class="button" title="Or drop a file on this page" onClick={() => chooser.current?.click()}>
            Import a replay
          </button>
        )}
        <input ref={chooser} type="file" multiple hidden onChange={choose} />
      </header>
      {errors.map((error, i) => (
        <p key={i} class="error" role="alert">
          {error}
        </p>
      ))}
      {history?.games.length === 0 && <p class="muted">{table ? "No game has ended at this table." : "The games that you finish appear here. To import a replay, drop its file on this page."}</p>}
      <ul aria-label="Games">
        {history?.games.map((game) => (
          <Game key={game.id} game={game} remove={() => void del(`/replays/${game.id}`).then(() => load(), report)} />
        ))}
      </ul>
      {history?.more && (
        <button class="button" onClick={() => load(history.games)}>
          Show earlier games
        </button>
      )}
    </div>
  );
}

/** HistoryPage is #/history, or #/history/TABLE for the games of one table. */
export function HistoryPage({ path: [table = ""] }: { path: string[] }): JSX.Element {
  return <Games key={table} table={table} />;
}

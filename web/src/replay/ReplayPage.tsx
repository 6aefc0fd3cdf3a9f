import "./replay.css";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import { lendCards } from "../cards/info";
import { Board } from "../table/board/Board";
import { createSeat, SeatContext } from "../table/board/seat";
import type { HistoryEntry } from "../wire";
import { cardsOf, fetchReplay, Reel } from "./reel";
import { Transport } from "./Transport";

function Unshown({ why }: { why: string }): JSX.Element {
  return (
    <div class="table-notice">
      <h1>This replay cannot be shown</h1>
      <p class="muted" role="alert">
        {why}
      </p>
      <a class="button primary" href="#/history">
        History
      </a>
    </div>
  );
}

function Screen({ reel, entry }: { reel: Reel; entry: HistoryEntry }): JSX.Element {
  const seat = useMemo(() => createSeat(reel), [reel]);
  const frame = reel.frame.value;
  return (
    <SeatContext.Provider value={seat}>
      <div class="replay">{frame && <Board frame={frame} instead={<Transport reel={reel} entry={entry} />} />}</div>
    </SeatContext.Provider>
  );
}

function Showing({ id }: { id: string }): JSX.Element {
  const [loaded, setLoaded] = useState<{ reel: Reel; entry: HistoryEntry } | string>();
  const [broken] = useErrorBoundary() as unknown[];
  useEffect(() => {
    let wanted = true;
    Promise.all([get<HistoryEntry>(`/replays/${encodeURIComponent(id)}`), fetchReplay(id)])
      .then(([entry, replay]) => {
        const track = replay.tracks?.find(({ seat }) => seat === (entry.seats[0] ?? (entry.imported ? 0 : -1))) ?? replay.tracks?.[0];
        if (wanted) {
          lendCards(cardsOf(replay));
          setLoaded(track ? { reel: new Reel(id, replay, track), entry } : (replay.cut ?? ""));
        }
      })
      .catch((error: unknown) => setLoaded(messageOf(error)));
    return () => {
      wanted = false;
      lendCards();
    };
  }, [id]);
  if (broken || typeof loaded === "string") {
    return <Unshown why={typeof loaded === "string" ? loaded : "It has a step that cannot be drawn."} />;
  }
  return loaded ? <Screen {...loaded} /> : <p class="table-notice muted">Opening the replay…</p>;
}

/** ReplayPage is #/replay/ID. */
export function ReplayPage({ path: [id = ""] }: { path: string[] }): JSX.Element {
  return <Showing key={id} id={id} />;
}

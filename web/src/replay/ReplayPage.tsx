import "./replay.css";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import { messageOf } from "../api";
import { lendCards } from "../cards/info";
import { Board } from "../table/board/Board";
import { createSeat, SeatContext } from "../table/board/seat";
import { cardsOf, Reel } from "./reel";
import { sourceAt, type Source } from "./source";
import { Transport } from "./Transport";

function Unshown({ why, back }: { why: string; back: Source["back"] }): JSX.Element {
  return (
    <div class="table-notice">
      <h1>This replay cannot be shown</h1>
      <p class="muted" role="alert">
        {why}
      </p>
      <a class="button primary" href={back.href}>
        {back.title}
      </a>
    </div>
  );
}

function Screen(props: Parameters<typeof Transport>[0]): JSX.Element {
  const { reel } = props;
  const seat = useMemo(() => createSeat(reel), [reel]);
  const frame = reel.frame.value;
  return (
    <SeatContext.Provider value={seat}>
      <div class="replay">{frame && <Board frame={frame} instead={<Transport {...props} />} />}</div>
    </SeatContext.Provider>
  );
}

function Showing({ id, source: { load, back } }: { id: string; source: Source }): JSX.Element {
  const [loaded, setLoaded] = useState<{ reel: Reel; matchOn?: boolean } | string>();
  const [broken] = useErrorBoundary() as unknown[];
  useEffect(() => {
    const loading = new AbortController();
    load(loading.signal)
      .then(({ replay, seat, matchOn }) => {
        const track = replay.tracks?.find((other) => other.seat === seat) ?? replay.tracks?.[0];
        if (!loading.signal.aborted) {
          lendCards(cardsOf(replay));
          setLoaded(track ? { reel: new Reel(id, replay, track), matchOn } : (replay.cut ?? ""));
        }
      })
      .catch((error: unknown) => setLoaded(messageOf(error)));
    return () => {
      loading.abort();
      lendCards();
    };
  }, [id]);
  if (broken || typeof loaded === "string") {
    return <Unshown why={typeof loaded === "string" ? loaded : "It has a step that cannot be drawn."} back={back} />;
  }
  return loaded ? <Screen {...loaded} back={back} /> : <p class="table-notice muted">Opening the replay…</p>;
}

/** ReplayPage is #/replay/ID, or #/replay/lab/RUN/GAME. */
export function ReplayPage({ path }: { path: string[] }): JSX.Element {
  const id = path.join("/");
  return <Showing key={id} id={id} source={sourceAt(path)} />;
}

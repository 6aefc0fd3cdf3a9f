import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Board } from "./board/Board";
import { createSeat, SeatContext } from "./board/seat";
import { connect } from "./session";

/** TablePage is #/table/ID, or #/table/ID/SEAT for another seat than the first person's. */
export function TablePage({ path: [id = "", number] }: { path: string[] }): JSX.Element {
  const session = useMemo(() => connect(id, number), [id, number]);
  const seat = useMemo(() => createSeat(session), [session]);
  useEffect(() => () => session.close(), [session]);
  const frame = session.frame.value;
  const state = session.state.value;
  if (state === "gone") {
    return (
      <div class="table-notice">
        <h1>This table is no longer open</h1>
        <p class="muted">A game lasts only while Verbatim is running.</p>
        <a class="button primary" href="#/">
          Start a new game
        </a>
      </div>
    );
  }
  if (!frame) {
    return <p class="table-notice muted">Joining the table…</p>;
  }
  return (
    <SeatContext.Provider key={`${id}/${number}`} value={seat}>
      <Board frame={frame} />
      {state === "connecting" && (
        <p class="table-offline panel" role="alert">
          The connection is lost. Trying again…
        </p>
      )}
    </SeatContext.Provider>
  );
}

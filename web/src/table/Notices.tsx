import type { JSX } from "preact";
import { sentence } from "../words";
import type { Connection } from "./session";

/** Refused takes the place of a table that this page cannot join, or has not joined yet. */
export function Refused({ session }: { session: Connection }): JSX.Element {
  const reason = session.reason.value;
  switch (session.state.value) {
    case "outdated":
      return (
        <div class="table-notice">
          <h1>Verbatim has been updated</h1>
          <p class="muted">Reload the page to go on with this game.</p>
          <button class="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      );
    case "gone":
      return (
        <div class="table-notice">
          <h1>This table is no longer open</h1>
          <p class="muted">
            {reason.includes("no longer open") ? "" : `${sentence(reason)} `}
            The games that were played here are in the <a href={`#/history/${encodeURIComponent(session.id)}`}>history</a>.
          </p>
          <a class="button primary" href="#/">
            Start a new game
          </a>
        </div>
      );
    default:
      return (
        <p class="table-notice muted" role="status">
          {reason ? `${sentence(reason)} Trying again…` : "Joining the table…"}
        </p>
      );
  }
}

/** Offline lies over a table while its socket is broken. */
export function Offline({ session }: { session: Connection }): JSX.Element | null {
  if (session.state.value !== "connecting") {
    return null;
  }
  return (
    <p class="table-offline panel" role="alert">
      {sentence(session.reason.value || "the connection is lost")} Trying again…
    </p>
  );
}

import "./stop.css";
import type { JSX } from "preact";
import { ManaText } from "../cards";
import type { Stop } from "../wire";
import { sentence } from "../words";

/** StopNote is a refused paragraph, with a mark where reading stopped, and the reason. */
export function StopNote({ stop }: { stop: Stop }): JSX.Element {
  return (
    <div class="stop-note">
      {stop.read + stop.unread !== "" && (
        <p class="stop-text">
          <ManaText text={stop.read} />
          {stop.unread && (
            <mark>
              <span role="img" aria-label="reading stops here:">
                ▶
              </span>
              <ManaText text={stop.unread} />
            </mark>
          )}
        </p>
      )}
      <p class="stop-reason">{sentence(stop.reason)}</p>
    </div>
  );
}

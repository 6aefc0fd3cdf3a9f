import "./stop.css";
import type { JSX } from "preact";
import { ManaText } from "../cards";
import type { Stop } from "../wire";

/** sentence gives one of the server's messages a capital letter and a full stop. */
export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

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

import type { JSX } from "preact";
import { longestName, ownName } from "./words";

/** NameField asks what the player is called. */
export function NameField(): JSX.Element {
  return (
    <label class="room-field">
      <span>Your name</span>
      <input required maxLength={longestName} autocomplete="nickname" value={ownName.value} onInput={(event) => (ownName.value = event.currentTarget.value)} />
    </label>
  );
}

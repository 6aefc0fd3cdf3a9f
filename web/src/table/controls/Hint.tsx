import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Controls } from "./interaction";

/** Hint offers the search bot's answer to the open question, and then shows it. */
export function Hint({ session }: Pick<Controls, "session">): JSX.Element | null {
  const frame = session.frame.value;
  const hint = session.hint?.value;
  if (!frame?.can_hint) {
    return null;
  }
  return hint && hint.serial === frame.question?.serial ? (
    <span class="hint" role="note" aria-label="Hint">
      <ManaText text={hint.text} />
    </span>
  ) : (
    <button type="button" class="chip" title="What the hard bot would do" onClick={() => session.send({ kind: "hint" })}>
      Hint
    </button>
  );
}

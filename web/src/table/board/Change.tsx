import type { JSX } from "preact";
import { useRef } from "preact/hooks";

/** Change floats the amount by which a number last changed. */
export function Change({ value, lossesOnly }: { value: number; lossesOnly?: boolean }): JSX.Element | null {
  const last = useRef({ value, by: 0, serial: 0 });
  if (value !== last.current.value) {
    last.current = { value, by: value - last.current.value, serial: last.current.serial + 1 };
  }
  const { by, serial } = last.current;
  if (by === 0 || (lossesOnly && by > 0)) {
    return null;
  }
  return (
    <span key={serial} class={by > 0 ? "change gain" : "change loss"} aria-hidden="true">
      {by > 0 ? `+${by}` : `−${-by}`}
    </span>
  );
}

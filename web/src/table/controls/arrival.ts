import type { Frame } from "../../wire";

const arrivals = new WeakMap<Frame, number>();

/** arrival is when it was first asked about a frame. A frame's clocks run from then, however much later it is shown. */
export function arrival(frame: Frame): number {
  const at = arrivals.get(frame) ?? performance.now();
  arrivals.set(frame, at);
  return at;
}

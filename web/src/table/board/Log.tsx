import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ManaText } from "../../cards";
import type { Line } from "../../wire";
import { seatColor, useSeat } from "./seat";

/** How many lines are drawn at first, and how many more each time that earlier ones are asked for. */
const page = 120;

// A line is drawn once, however many frames follow it.
const drawn = new WeakMap<Line, JSX.Element>();

function draw(line: Line, key: number, before: Line | undefined): JSX.Element {
  const element = drawn.get(line) ?? (
    <p key={key} class={line.turn > (before?.turn ?? 0) ? "log-turn" : line.minor ? "log-line muted" : "log-line"} style={seatColor(line.seat)}>
      <ManaText text={line.text} />
      {line.rule && <small> CR {line.rule}</small>}
    </p>
  );
  drawn.set(line, element);
  return element;
}

/** Log tells what has happened. It keeps to the newest line unless the player has scrolled away from it. */
export function Log(): JSX.Element {
  const { session } = useSeat();
  const [details, setDetails] = useState(false);
  const [length, setLength] = useState(page);
  const all = session.log.value;
  const lines = [...all.entries()].filter(([, line]) => details || !line.minor);
  return (
    <section class={details ? "log detailed" : "log"} aria-label="Log">
      <header>
        <h2>Log</h2>
        <label>
          <input type="checkbox" checked={details} onChange={() => setDetails(!details)} /> Details
        </label>
      </header>
      <div class="log-scroll" tabIndex={0}>
        <div role="log">
          {lines.length > length && (
            <button type="button" class="button" onClick={() => setLength(length + page)}>
              Earlier
            </button>
          )}
          {lines.slice(-length).map(([i, line]) => draw(line, i, all[i - 1]))}
        </div>
      </div>
    </section>
  );
}

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { verdict } from "../history/verdict";
import type { Reel } from "./reel";
import type { Source } from "./source";

const speeds = [0.5, 1, 2, 4, 8];
/** How many milliseconds a step is shown at the usual speed. */
const beat = 1000;

/** Transport is a replay's controls, and its keys. */
export function Transport({ reel, matchOn, back }: { reel: Reel; matchOn?: boolean; back: Source["back"] }): JSX.Element {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const { replay, last } = reel;
  const { tracks = [] } = replay;
  const step = reel.step.value;
  const track = reel.track.value;
  const ended = step === last;
  useEffect(() => {
    if (ended) {
      setPlaying(false);
    }
    const timer = playing && !ended ? setInterval(() => reel.wind(reel.step.value + 1), beat / speed) : undefined;
    return () => clearInterval(timer);
  }, [reel, playing, ended, speed]);

  const byHand = (move: () => void) => (): void => {
    setPlaying(false);
    move();
  };
  const toggle = (): void => {
    if (ended) {
      reel.wind(0);
    }
    setPlaying(!playing);
  };
  const sit = (i: number): void => reel.sit(tracks[i % tracks.length] ?? track);
  const buttons = [
    { label: "First step", sign: "|‹", key: "Home", off: step === 0, run: byHand(() => reel.wind(0)) },
    { label: "Previous turn", sign: "«", key: "ArrowUp", off: step === 0, run: byHand(() => reel.windTurn(-1)) },
    { label: "Previous step", sign: "‹", key: "ArrowLeft", off: step === 0, run: byHand(() => reel.wind(reel.step.value - 1)) },
    { label: "Next step", sign: "›", key: "ArrowRight", off: ended, run: byHand(() => reel.wind(reel.step.value + 1)) },
    { label: "Next turn", sign: "»", key: "ArrowDown", off: ended, run: byHand(() => reel.windTurn(1)) },
    { label: "Last step", sign: "›|", key: "End", off: ended, run: byHand(() => reel.wind(last)) },
  ];
  const keys = new Map([...buttons.map(({ key, run }) => [key, run] as const), [" ", toggle], ["s", () => sit(tracks.indexOf(track) + 1)]]);
  const bound = useRef(keys);
  bound.current = keys;
  // A layout effect listens before the board does, which would take the arrows to move among cards.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const own = event.key === " " ? "input[type=checkbox], button:focus-visible" : ".log-scroll, [data-object]:focus-visible";
      const run = bound.current.get(event.key);
      if (run && !event.ctrlKey && !event.metaKey && !event.altKey && !(event.target as Element).closest(`dialog, select, .browser, ${own}`)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        run();
      }
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, []);

  return (
    <div class="transport" role="group" aria-label="Replay">
      {ended && (
        <p class="transport-ending" role="status" aria-label="Ending">
          {replay.cut && <span class="error">{replay.cut} </span>}
          <b>{verdict(replay)}</b> {replay.outcome?.reason}
        </p>
      )}
      {matchOn && <small class="muted">The other views open when the match is over.</small>}
      <input type="range" aria-label="Step" min={0} max={last} value={step} onInput={(event) => byHand(() => reel.wind(event.currentTarget.valueAsNumber))()} />
      <small class="muted transport-place">
        Step {step + 1} of {last + 1}
      </small>
      <div>
        {buttons.map(({ label, sign, key, off, run }) => (
          <button key={label} type="button" class="chip" aria-label={label} aria-keyshortcuts={key} title={`${label} (${key.replace("Arrow", "")})`} aria-disabled={off} onClick={run}>
            {sign}
          </button>
        ))}
      </div>
      <div>
        <button type="button" class="button primary" title="Space" onClick={toggle}>
          {playing ? "Pause" : "Play"}
        </button>
        <select aria-label="Speed" value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
          {speeds.map((times) => (
            <option key={times} value={times}>
              {times}×
            </option>
          ))}
        </select>
      </div>
      <div>
        <select aria-label="Seat" title="Whose view (S)" value={tracks.indexOf(track)} onChange={(event) => sit(Number(event.currentTarget.value))}>
          {tracks.map(({ seat }, i) => (
            <option key={seat} value={i}>
              {replay.players[seat]?.name ?? "Spectator"}
            </option>
          ))}
        </select>
        <a class="button" href={back.href}>
          {back.title}
        </a>
      </div>
    </div>
  );
}

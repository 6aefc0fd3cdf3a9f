// Shortcuts for loops (CR 732).
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ManaText } from "../../cards";
import { Stepper } from "./Fields";
import type { Controls } from "./interaction";
import { Modal } from "./Modal";

const mostTimes = 1000;

/** Repeat offers to repeat the seat's last actions or, while an opponent repeats theirs, to let that run. */
export function Repeat({ session, interaction }: Controls): JSX.Element | null {
  const [rounds, setRounds] = useState(Infinity);
  const frame = session.frame.value;
  const loop = frame?.loop;
  if (frame && loop) {
    const left = loop.times - loop.done;
    const times = Math.min(rounds, left);
    return (
      <span class="prompt-extras">
        <span class="muted">
          {frame.table.players[loop.seat]?.name} will do this {left} more {left === 1 ? "time" : "times"}, unless you act.
        </span>
        <Stepper label="Rounds to allow" value={times} min={1} max={left} set={setRounds} />
        <button class="chip" disabled={!(times >= 1)} onClick={() => session.send({ kind: "allow", serial: frame.question?.serial, times })}>
          Allow
        </button>
      </span>
    );
  }
  return frame?.sequences?.length ? (
    <button class="chip" aria-haspopup="dialog" title="Have your last actions done again, many times" onClick={() => (interaction.overlay.value = "repeat")}>
      Repeat…
    </button>
  ) : null;
}

/** RepeatDialog asks how many of the last actions to repeat, and how often. */
export function RepeatDialog({ session, interaction }: Controls): JSX.Element | null {
  const [length, setLength] = useState(1);
  const [times, setTimes] = useState(10);
  const frame = session.frame.value;
  const sequences = frame?.sequences ?? [];
  const sequence = sequences.length - Math.min(Math.max(length || 1, 1), sequences.length);
  const close = (): void => void (interaction.overlay.value = undefined);
  const repeat = (): void => {
    session.send({ kind: "repeat", serial: frame?.question?.serial, sequence, times });
    close();
  };
  return (
    <Modal label="Repeat a sequence" class="sheet menu-sheet" onClose={close}>
      <h2>Repeat a sequence</h2>
      <ol class="repeated">
        {sequences[sequence]?.map((label, i) => (
          <li key={i}>
            <ManaText text={label} />
          </li>
        ))}
      </ol>
      <p class="repeat-number">
        Start further back <Stepper label="Actions" value={length} min={1} max={sequences.length} set={setLength} />
      </p>
      <p class="repeat-number">
        Do it this many more times <Stepper label="Times" value={times} min={1} max={mostTimes} set={setTimes} />
      </p>
      <p class="muted">You make the same choices each time. It stops if an opponent acts, or if it cannot go on in the same way.</p>
      <button class="button primary" data-focus disabled={!(Number.isInteger(times) && times >= 1 && times <= mostTimes)} onClick={repeat}>
        Repeat
      </button>
    </Modal>
  );
}

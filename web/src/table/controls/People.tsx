// What a seat is shown of the other people: their clocks, whom it waits for, and take-backs.
import "./people.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../wire";
import { arrival } from "./arrival";
import type { Controls } from "./interaction";

const lowTime = 30_000;
const shownLines = 3;

const namesOf = (frame: Frame, seats: number[]): string => new Intl.ListFormat("en-GB").format(seats.map((seat) => frame.table.players[seat]?.name ?? ""));

function digits(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  return seconds < 3600 ? `${Math.floor(seconds / 60)}:${two(seconds)}` : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** Clocks counts down each person's time from what the frame says. The server's clock decides. */
export function Clocks({ frame }: { frame: Frame }): JSX.Element | null {
  const [, redraw] = useState(0);
  const { clocks, waiting = [], table } = frame;
  const ticking = clocks !== undefined && waiting.length > 0;
  useEffect(() => {
    const timer = ticking ? setInterval(() => redraw((n) => n + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  if (!clocks) {
    return null;
  }
  const passed = performance.now() - arrival(frame);
  return (
    <div class="clocks">
      {clocks.map((had, seat) => {
        const running = waiting.includes(seat);
        const left = Math.max(running ? had - passed : had, 0);
        const name = table.players[seat]?.name;
        return (
          had >= 0 && (
            <span key={seat} role="timer" aria-label={`${name}'s clock`} class={`clock${running ? " running" : ""}${left < lowTime ? " low" : ""}`}>
              <span>{name}</span> <b>{digits(left)}</b>
            </span>
          )
        );
      })}
    </div>
  );
}

/** Waiting says why nothing happens. It appears only after a moment, so that a quick pass looks like an automatic one. */
export function Waiting({ frame }: { frame: Frame }): JSX.Element | null {
  const others = (frame.waiting ?? []).filter((seat) => seat !== frame.table.seat);
  if (frame.question || (others.length === 0 && !frame.busy)) {
    return null;
  }
  return (
    <div key={others.join()} class="prompt quiet waiting">
      <div class="prompt-line">
        <strong>{frame.busy ? "Playing on…" : `Waiting for ${namesOf(frame, others)}…`}</strong>
      </div>
    </div>
  );
}

/** useHoldups is the seats that have been waited for for so many milliseconds, with no change to the turn or the stack. */
export function useHoldups(frame: Frame | null, milliseconds: number): number[] {
  const waiting = frame?.waiting ?? [];
  const wait = JSON.stringify([waiting, frame?.match.game, frame?.table.turn, frame?.table.stack.length]);
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = setTimeout(() => setLong(true), milliseconds);
    return () => clearTimeout(timer);
  }, [wait, milliseconds]);
  return long ? waiting : [];
}

/** TakeBack shows a take-back that has been asked for, with what it would undo. Play can go on, which ends it. */
export function TakeBack({ session }: Pick<Controls, "session">): JSX.Element | null {
  const frame = session.frame.value;
  const offer = frame?.take_back;
  if (!frame || !offer) {
    return null;
  }
  const own = offer.seat === frame.table.seat;
  const asked = offer.waiting.includes(frame.table.seat);
  const undone = session.log.value.slice(session.log.value.length - offer.lines).filter((line) => !line.minor);
  const button = (kind: "accept" | "decline" | "withdraw", label: string): JSX.Element => (
    <button class="chip" onClick={() => session.send({ kind, serial: offer.serial })}>
      {label}
    </button>
  );
  return (
    <section class="take-back" role="alert" aria-label="Take-back">
      <strong>{own ? "You ask to take back your last move." : `${namesOf(frame, [offer.seat])} asks to take back their last move.`}</strong>
      {undone.length > 0 && (
        <ul>
          {undone.slice(0, shownLines).map((line, i) => (
            <li key={i}>{line.text}</li>
          ))}
          {undone.length > shownLines && <li>and {undone.length - shownLines} more in the log</li>}
        </ul>
      )}
      <p>
        {!asked && <span class="muted">Waiting for {namesOf(frame, offer.waiting)} to agree…</span>}
        {asked && button("accept", "Accept")}
        {asked && button("decline", "Decline")}
        {own && button("withdraw", "Withdraw")}
      </p>
    </section>
  );
}

// What is shown between games: the result, and sideboarding.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceNamed, ManaText, previewProps, useCardInfo } from "../../cards";
import { AfterMatch } from "../../room/Company";
import type { Copies, Frame, Result, Sideboard } from "../../wire";
import { ReportLink } from "./GameMenu";
import type { Controls } from "./interaction";
import { CommandButton } from "./MainButton";
import { Modal } from "./Modal";
import { Clocks } from "./People";
import { ViewBoard } from "./QuestionDialog";

/** ResultDialog says who won, and leads on. */
export function ResultDialog({ session, interaction, frame, result }: Controls & { frame: Frame; result: Result }): JSX.Element {
  const { table, match } = frame;
  const title = result.winner < 0 ? "Draw" : result.winner === table.seat ? "Victory" : "Defeat";
  const [main] = interaction.commands();
  return (
    <Modal label={title} class={`stage result ${title.toLowerCase()}`}>
      <h2>{title}</h2>
      <p>{result.reason}</p>
      {match.best_of > 1 && (
        <p class="score">
          <span class="muted">{result.match_over ? "The match is over" : `After game ${match.game} of ${match.best_of}`}</span>
          {table.players.map((player, seat) => (
            <span key={seat}>
              {player.name} <b>{match.wins[seat]}</b>
            </span>
          ))}
        </p>
      )}
      {!result.match_over && <Clocks frame={frame} />}
      {match.blanks && <p class="muted">Played as blanks, without their text: {match.blanks.join("; ")}.</p>}
      <AfterMatch />
      <div class="dialog-commands">
        <ViewBoard interaction={interaction} />
        {frame.can_undo && <CommandButton command={{ label: "Undo", key: "z", run: () => interaction.undo() }} />}
        <ReportLink id={session.id} />
        {main && <CommandButton main command={main} />}
      </div>
    </Modal>
  );
}

const total = (cards: Copies[]): number => cards.reduce((sum, { count }) => sum + count, 0);

function Row({ name, count, blank, move }: Copies & { blank: boolean; move: () => void }): JSX.Element {
  const info = useCardInfo(name);
  const face = faceNamed(info, name);
  const mark = blank ? "Blank" : info?.supported === false ? "Unsupported" : undefined;
  const notes = mark && (blank ? "A blank: its text does nothing." : "Unsupported: it can be played only as a blank, in a match that allows blanks.");
  return (
    <button class="action deck-row" aria-label={`${count} ${name}${mark ? `, ${mark}` : ""}`} onClick={move} {...previewProps({ name, notes })}>
      <b>{count}</b>
      <span>
        {name}
        {mark && <span class="deck-row-mark">{mark}</span>}
      </span>
      <span>
        <ManaText text={face?.cost ?? ""} />
      </span>
    </button>
  );
}

/** SideboardDialog moves one copy between deck and sideboard with each click. */
export function SideboardDialog({ session, interaction, sideboard, blanks }: Controls & { sideboard: Sideboard; blanks: string[] }): JSX.Element {
  const [moved, setMoved] = useState(new Map<string, number>());
  const names = [...new Set([...sideboard.main, ...sideboard.side].map(({ name }) => name))].sort();
  const after = (before: Copies[], sign: number): Copies[] =>
    names.map((name) => ({ name, count: total(before.filter((copies) => copies.name === name)) + sign * (moved.get(name) ?? 0) })).filter(({ count }) => count > 0);
  const main = after(sideboard.main, 1);
  const missing = sideboard.least_main - total(main);
  const column = (title: string, cards: Copies[], by: number): JSX.Element => (
    <section aria-label={title}>
      <h3>
        {title} <span class="muted">{total(cards)}</span>
      </h3>
      <div class="deck-rows">
        {cards.map((copies) => (
          <Row key={copies.name} {...copies} blank={blanks.includes(copies.name)} move={() => setMoved((moved) => new Map(moved).set(copies.name, (moved.get(copies.name) ?? 0) + by))} />
        ))}
      </div>
    </section>
  );
  return (
    <Modal label="Sideboard" class="stage sideboarding">
      <h2>Sideboard</h2>
      {session.frame.value && <Clocks frame={session.frame.value} />}
      <p class="muted dialog-hint">Click a card to move one copy across. The deck needs at least {sideboard.least_main} cards.</p>
      <div class="deck-columns">
        {column("Deck", main, -1)}
        {column("Sideboard", after(sideboard.side, -1), 1)}
      </div>
      {session.error.value && (
        <p class="rejection" role="alert">
          {session.error.value}
        </p>
      )}
      <div class="dialog-commands">
        <CommandButton command={{ label: "Reset", run: () => setMoved(new Map()) }} />
        <CommandButton main command={{ label: missing > 0 ? `Add ${missing} more` : "Play", disabled: missing > 0, run: () => interaction.request({ kind: "sideboard", main }) }} />
      </div>
    </Modal>
  );
}

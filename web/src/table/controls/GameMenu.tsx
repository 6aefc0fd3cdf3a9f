import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Controls } from "./interaction";
import { Modal } from "./Modal";
import { Clocks } from "./People";

/** ReportLink saves the file that `verbatim replay` reads. */
export function ReportLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="button" href={`/api/tables/${id}/report`} download title="Saves what you have seen of this game or, once the match is over, a file from which verbatim replay reproduces it">
      Report a problem
    </a>
  );
}

/** GameMenu is the buttons that are always at hand: undo, full control and the menu. */
export function GameMenu({ session, interaction }: Controls): JSX.Element {
  const frame = session.frame.value;
  const full = Boolean(frame?.habits.full_control);
  return (
    <div class="game-menu">
      <button class="chip" aria-keyshortcuts="Z" title={frame?.undo_asks ? "Ask the others to let you take back your last move (Z)" : "Take back your last move (Z)"} disabled={!frame?.can_undo} onClick={() => interaction.undo()}>
        Undo
      </button>
      <button class="chip" aria-keyshortcuts="F" title="Get priority at every chance (F)" aria-pressed={full} onClick={() => interaction.setHabits({ full_control: !full })}>
        Full control
      </button>
      <button class="chip" aria-haspopup="dialog" onClick={() => (interaction.overlay.value = "menu")}>
        Menu
      </button>
      {frame && <Clocks frame={frame} />}
    </div>
  );
}

/** MenuDialog holds the settings, and the ways out of a game. */
export function MenuDialog({ session, interaction }: Controls): JSX.Element | null {
  const frame = session.frame.value;
  if (!frame) {
    return null;
  }
  const { habits, match } = frame;
  const setting = (name: "full_control" | "pay_by_hand", title: string, meaning: string): JSX.Element => (
    <label class="setting">
      <input type="checkbox" checked={habits[name]} onChange={() => interaction.setHabits({ [name]: !habits[name] })} />
      <span>
        {title} <small class="muted">{meaning}</small>
      </span>
    </label>
  );
  return (
    <Modal label="Menu" class="sheet menu-sheet" onClose={() => (interaction.overlay.value = undefined)}>
      <h2>{match.best_of > 1 ? `Game ${match.game} of ${match.best_of}` : "Menu"}</h2>
      {setting("full_control", "Full control", "Get priority at every chance, even after your own spells.")}
      {setting("pay_by_hand", "Pay by hand", "Choose what to tap for each cost.")}
      {habits.yields.length > 0 && <h3>You always yield to</h3>}
      {habits.yields.map((text) => (
        <p key={text} class="yielded">
          <q>
            <ManaText text={text} />
          </q>
          <button class="chip" onClick={() => interaction.setHabits({ yields: habits.yields.filter((other) => other !== text) })}>
            Stop yielding
          </button>
        </p>
      ))}
      <button class="button" onClick={() => (interaction.overlay.value = "keys")}>
        Keys and controls
      </button>
      <ReportLink id={session.id} />
      <a class="button" href="#/">
        Leave the table
      </a>
      <button class="button danger" disabled={Boolean(frame.result)} onClick={() => (interaction.overlay.value = "concede")}>
        Concede
      </button>
    </Modal>
  );
}

/** ConcedeDialog asks before the game is given up. */
export function ConcedeDialog({ interaction }: Controls): JSX.Element {
  const close = (): void => void (interaction.overlay.value = undefined);
  const concede = (): void => {
    interaction.request({ kind: "concede" });
    close();
  };
  return (
    <Modal label="Concede this game?" class="sheet menu-sheet" onClose={close}>
      <h2>Concede this game?</h2>
      <button class="button danger" onClick={concede}>
        Concede
      </button>
      <button class="button" data-focus onClick={close}>
        Keep playing
      </button>
    </Modal>
  );
}

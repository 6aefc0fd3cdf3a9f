import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Command } from "./draft";
import type { Controls } from "./interaction";
import { TakeBack } from "./People";

/** CommandButton shows a command with its key. The main one's is the space bar. */
export function CommandButton({ command, main }: { command: Command; main?: boolean }): JSX.Element {
  const key = main ? "Space" : command.key?.toUpperCase();
  return (
    <button class={main ? "button primary main-command" : "button command"} disabled={command.disabled} aria-keyshortcuts={key} onClick={command.run}>
      <span>
        <ManaText text={command.label} />
      </span>
      {key && <kbd aria-hidden="true">{key}</kbd>}
    </button>
  );
}

/** MainButton says what comes next. The lesser choices stand above it, so that it never moves. */
export function MainButton({ session, interaction }: Controls): JSX.Element {
  const frame = session.frame.value;
  const [main, ...others] = interaction.inDialog() ? [] : interaction.commands();
  const idle = frame?.question ? "Choosing…" : frame?.result ? "Game over" : "Waiting…";
  return (
    <div class="main-button" aria-busy={interaction.busy()} data-question={frame?.question?.kind} data-serial={frame?.question?.serial}>
      {!interaction.inDialog() && <TakeBack session={session} />}
      <div class="lesser-commands">
        {others.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
      </div>
      <CommandButton main command={main ?? { label: idle, disabled: true, run: () => undefined }} />
    </div>
  );
}

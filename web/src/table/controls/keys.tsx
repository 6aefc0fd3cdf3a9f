import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Controls, Interaction } from "./interaction";
import { Modal } from "./Modal";

const help: [string, string][] = [
  ["Space", "Press the main button"],
  ["← → ↑ ↓", "Move among the cards"],
  ["Tab", "Move among what can be played or chosen, and the buttons"],
  ["Enter", "Play or choose what has the focus"],
  ["Esc", "Take back a choice, cancel a half-cast spell, or open the menu"],
  ["E", "Pass to the end of the turn"],
  ["F", "Full control on or off"],
  ["A", "Attack with all, choose all, or pay automatically"],
  ["Y N", "Yes or no"],
  ["B", "Set a dialog aside to see the board, or bring it back"],
  ["Z", "Undo"],
  ["W", "Why? for the card under the pointer or in focus. A right click does the same"],
  ["?", "This list"],
];

/** KeysDialog lists the keys. */
export function KeysDialog({ interaction }: Controls): JSX.Element {
  return (
    <Modal label="Keys and controls" class="sheet" onClose={() => (interaction.overlay.value = undefined)}>
      <h2>Keys and controls</h2>
      <dl class="keys">
        {help.flatMap(([keys, meaning]) => [
          <dt key={keys}>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
      <p class="muted">Click above a step's name to stop there in opponents' turns, and below it to stop there in your own.</p>
    </Modal>
  );
}

const arrows: Record<string, number> = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

function moveFocus(dialog: Element, by: number): void {
  const all = [...dialog.querySelectorAll<HTMLElement>("button.option, .action, .stepper > *")];
  const at = all.findIndex((element) => element === document.activeElement);
  all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length)?.focus();
}

/** press does what a key does, and says whether it does anything. */
function press(event: KeyboardEvent, { session, interaction }: Controls): boolean {
  const key = event.key.toLowerCase();
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  const field = event.target instanceof Element ? event.target.closest<HTMLInputElement>("input, textarea, select") : null;
  // Someone who is passing quickly has not yet seen a dialog that is still appearing.
  const appearing = dialog?.getAnimations({ subtree: true }).some((animation) => animation instanceof CSSAnimation && animation.playState === "running");
  const pressMain = (): void => void (event.repeat || appearing || (dialog ?? document).querySelector<HTMLElement>(".main-command")?.click());
  if (field && key !== "escape") {
    const submits = dialog !== undefined && dialog.matches(".stage") && (key === "enter" || (key === " " && field.type === "number"));
    if (submits && field.type === "search") {
      moveFocus(dialog, 1);
    } else if (submits) {
      pressMain();
    }
    return submits;
  }
  if (key in arrows && dialog?.matches(".stage, .action-menu")) {
    moveFocus(dialog, arrows[key] ?? 1);
    return true;
  }
  // Any other dialog keeps the keys that a browser gives it.
  if (dialog && !dialog.matches(".stage")) {
    return false;
  }
  const act = key === " " ? pressMain : key === "f" ? () => interaction.setHabits({ full_control: !session.frame.value?.habits.full_control }) : actionOf(key, interaction);
  if (!event.repeat) {
    act?.();
  }
  return act !== undefined;
}

function actionOf(key: string, interaction: Interaction): (() => unknown) | undefined {
  switch (key) {
    case "escape":
      return () => interaction.cancel() || (interaction.overlay.value = "menu");
    case "?":
      return () => (interaction.overlay.value = "keys");
    case "b":
      return () => interaction.flip();
    case "z":
      return () => interaction.undo();
    default:
      return interaction.commands().find((command) => command.key === key && !command.disabled)?.run;
  }
}

/** useKeys plays by keyboard. The space bar is always the main button, whatever has the focus. */
export function useKeys(controls: Controls): void {
  useLayoutEffect(() => {
    let taken = "";
    const down = (event: KeyboardEvent): void => {
      taken = !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented && press(event, controls) ? event.key : "";
      if (taken) {
        event.preventDefault();
      }
    };
    // Firefox clicks the focused button when the space bar comes up.
    const up = (event: KeyboardEvent): void => void (event.key === taken && event.preventDefault());
    addEventListener("keydown", down);
    addEventListener("keyup", up);
    return () => {
      removeEventListener("keydown", down);
      removeEventListener("keyup", up);
    };
  }, [controls.interaction]);
}

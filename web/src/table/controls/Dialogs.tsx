import type { JSX } from "preact";
import { ConcedeDialog, MenuDialog } from "./GameMenu";
import type { Controls } from "./interaction";

/** Dialogs draws whatever covers the board, and listens to the keys. */
export function Dialogs(controls: Controls): JSX.Element {
  const overlay = controls.interaction.overlay.value;
  return (
    <>
      {overlay === "menu" && <MenuDialog {...controls} />}
      {overlay === "concede" && <ConcedeDialog {...controls} />}
    </>
  );
}

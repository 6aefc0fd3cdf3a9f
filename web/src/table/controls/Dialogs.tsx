import "./dialogs.css";
import type { JSX } from "preact";
import { ActionMenu } from "./ActionMenu";
import { ResultDialog, SideboardDialog } from "./Between";
import { ConcedeDialog, MenuDialog } from "./GameMenu";
import type { Controls } from "./interaction";
import { KeysDialog, useKeys } from "./keys";
import { PriorityDraft } from "./priority";
import { QuestionDialog } from "./QuestionDialog";
import { RepeatDialog } from "./Repeat";
import { WhyDialog } from "./WhyDialog";

const overlays = { menu: MenuDialog, concede: ConcedeDialog, keys: KeysDialog, why: WhyDialog, repeat: RepeatDialog };

function Stage(controls: Controls): JSX.Element | null {
  const frame = controls.session.frame.value;
  const draft = controls.interaction.draft.value;
  if (frame?.sideboard) {
    return <SideboardDialog {...controls} sideboard={frame.sideboard} blanks={frame.match.blanks ?? []} />;
  }
  if (draft instanceof PriorityDraft) {
    return <ActionMenu {...controls} draft={draft} />;
  }
  if (!frame || !controls.interaction.inDialog()) {
    return null;
  }
  if (draft && frame.question) {
    return <QuestionDialog key={draft} {...controls} draft={draft} question={frame.question} />;
  }
  return frame.result ? <ResultDialog {...controls} frame={frame} result={frame.result} /> : null;
}

/** Dialogs draws whatever covers the board, and listens to the keys. */
export function Dialogs(controls: Controls): JSX.Element {
  useKeys(controls);
  const overlay = controls.interaction.overlay.value;
  const Overlay = overlay && overlays[overlay];
  return (
    <>
      <Stage {...controls} />
      {Overlay && <Overlay {...controls} />}
    </>
  );
}

import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Question } from "../../wire";
import type { Session } from "../session";
import { DivideChoices, OrderChoices, PickChoices } from "./Choices";
import type { Draft } from "./draft";
import { NamedCard } from "./Faces";
import { NameField, NumberField } from "./Fields";
import { Hint } from "./Hint";
import type { Controls } from "./interaction";
import { CommandButton } from "./MainButton";
import { Modal } from "./Modal";
import { Clocks, TakeBack } from "./People";
import { PickDraft } from "./pick";
import { Quote, Rejection } from "./PromptBar";
import { DivideDraft, NameDraft, NumberDraft, OrderDraft } from "./values";

function OpeningHand({ session }: { session: Session }): JSX.Element {
  const table = session.frame.value?.table;
  const hand = table?.players[table.seat]?.hand.seen ?? [];
  return (
    <ul class="options cards" aria-label="Your opening hand" style={{ "--count": hand.length }}>
      {hand.map((object) => (
        <li key={object.id} class="option" aria-label={object.name}>
          <NamedCard name={object.name} object={object} />
        </li>
      ))}
    </ul>
  );
}

function bodyOf(session: Session, draft: Draft): JSX.Element {
  if (draft instanceof PickDraft) return <PickChoices session={session} draft={draft} />;
  if (draft instanceof OrderDraft) return <OrderChoices session={session} draft={draft} />;
  if (draft instanceof DivideDraft) return <DivideChoices session={session} draft={draft} />;
  if (draft instanceof NumberDraft) return <NumberField draft={draft} />;
  if (draft instanceof NameDraft) return <NameField session={session} draft={draft} />;
  return <OpeningHand session={session} />;
}

/** ViewBoard sets a dialog aside. */
export function ViewBoard({ interaction }: Pick<Controls, "interaction">): JSX.Element {
  return <CommandButton command={{ label: "View the board", key: "b", run: () => interaction.flip() }} />;
}

/** QuestionDialog asks what cannot be answered on the board. */
export function QuestionDialog({ session, interaction, draft, question }: Controls & { draft: Draft; question: Question }): JSX.Element {
  const [main, ...others] = interaction.commands();
  return (
    <Modal label={question.prompt} class="stage">
      <h2>
        <ManaText text={question.prompt} />
      </h2>
      {session.frame.value && <Clocks frame={session.frame.value} />}
      <TakeBack session={session} />
      <Quote question={question} />
      {bodyOf(session, draft)}
      <p class="muted dialog-hint" aria-live="polite">
        {draft.hint?.()}
      </p>
      <Rejection interaction={interaction} />
      <div class="dialog-commands">
        <Hint session={session} />
        <ViewBoard interaction={interaction} />
        {others.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        {main && <CommandButton main command={main} />}
      </div>
    </Modal>
  );
}

import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Question } from "../../wire";
import { AttackDraft } from "./combat";
import { Hint } from "./Hint";
import type { Controls } from "./interaction";
import { Waiting } from "./People";
import { PickDraft } from "./pick";
import { Repeat } from "./Repeat";

/** Quote is the card text that asks a question. */
export function Quote({ question }: { question: Question }): JSX.Element | null {
  // Modes are shown as the options.
  const text = question.why === "choose modes" ? question.text?.split(/\s•/)[0] : question.text;
  return text ? (
    <p class="quote">
      {question.source_name && <cite>{question.source_name}</cite>}
      <q>
        <ManaText text={text} />
      </q>
    </p>
  ) : null;
}

/** Rejection says why the last answer was not accepted. */
export function Rejection({ interaction }: Pick<Controls, "interaction">): JSX.Element | null {
  const reason = interaction.rejection();
  return reason ? (
    <p class="rejection" role="alert">
      <b>Not allowed:</b> <ManaText text={reason} />
    </p>
  ) : null;
}

function Defenders({ session, draft }: Pick<Controls, "session"> & { draft: AttackDraft }): JSX.Element {
  return (
    <span class="prompt-extras" role="group" aria-label="What to attack">
      {draft.defenders.map((id) => (
        <button key={id} class="chip" aria-pressed={id === draft.defender.value} onClick={() => draft.aim(id)}>
          {session.name(id)}
        </button>
      ))}
    </span>
  );
}

function Yield({ session, interaction }: Controls): JSX.Element | null {
  const frame = session.frame.value;
  const top = frame?.table.stack.at(-1);
  const text = top?.is_trigger ? top.text : undefined;
  if (!frame || !text || frame.habits.yields.includes(text)) {
    return null;
  }
  return (
    <button class="chip" onClick={() => interaction.setHabits({ yields: [...frame.habits.yields, text] })}>
      Always yield to this trigger
    </button>
  );
}

/** PromptBar asks the open question, unless a dialog does. */
export function PromptBar({ session, interaction }: Controls): JSX.Element {
  const frame = session.frame.value;
  const question = frame?.question;
  const draft = interaction.draft.value;
  const hint = draft?.hint?.();
  return (
    <div class="prompt-bar" role="status" aria-label="Prompt">
      {frame && <Waiting frame={frame} />}
      {question && !interaction.inDialog() && (
        <div class={question.kind === "priority" ? "prompt quiet" : "prompt"}>
          <div class="prompt-line">
            <strong>
              <ManaText text={question.prompt} />
            </strong>
            {hint && <span class="muted">{hint}</span>}
            {draft instanceof AttackDraft && draft.defenders.length > 1 && <Defenders session={session} draft={draft} />}
            {draft instanceof PickDraft && !draft.inDialog && (
              <button class="chip" onClick={() => interaction.flip()}>
                Show as a list
              </button>
            )}
            {question.kind === "priority" && <Yield session={session} interaction={interaction} />}
            {question.kind === "priority" && <Repeat session={session} interaction={interaction} />}
            <Hint session={session} />
          </div>
          <Quote question={question} />
          <Rejection interaction={interaction} />
        </div>
      )}
    </div>
  );
}

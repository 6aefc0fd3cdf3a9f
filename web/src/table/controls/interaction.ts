import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import { go } from "../../router";
import type { Frame, Habits, Question, TableRequest } from "../../wire";
import type { Session } from "../session";
import { AttackDraft, BlockDraft } from "./combat";
import type { Answer, Command, Draft, Link, Mark } from "./draft";
import { PickDraft } from "./pick";
import { PriorityDraft } from "./priority";
import { ConfirmDraft, DivideDraft, NameDraft, NumberDraft, OrderDraft } from "./values";

export type { Link, Mark };

/** Controls are the properties of every control. */
export interface Controls {
  session: Session;
  interaction: Interaction;
}

/** Overlay is a dialog that the player has asked for. */
export type Overlay = "menu" | "keys" | "concede" | "why" | "repeat";

/** Interaction turns clicks and keys into answers, and tells the board what to highlight. */
export class Interaction {
  readonly hovered = signal<number | undefined>(undefined);
  readonly overlay = signal<Overlay | undefined>(undefined);
  /** draft is the answer to the open question. It outlives a rejection, so that the player can mend it. */
  readonly draft: ReadonlySignal<Draft | undefined>;
  readonly links: ReadonlySignal<Link[]> = computed(() => this.draft.value?.links?.() ?? []);
  /** flipped is a draft, or a result, that the player has moved from its dialog to the board or the other way. */
  private readonly flipped = signal<Draft | "result" | undefined>(undefined);
  private readonly answered = signal<Frame | null>(null);
  private readonly sent = signal<unknown>(undefined);
  private requested: Frame | null = null;

  constructor(private readonly session: Session) {
    let last: { draft: Draft; serial: number } | undefined;
    this.draft = computed(() => {
      const frame = session.frame.value;
      const question = frame?.question;
      if (!question) {
        return undefined;
      }
      // A table that is resumed numbers its objects afresh, so the same question may come with other options.
      const alike = last?.draft.question.kind === question.kind && JSON.stringify(last.draft.question.options) === JSON.stringify(question.options);
      const kept = alike && (question.rejected || question.serial === last?.serial) && question.kind !== "priority";
      last = { draft: last && kept ? last.draft : this.newDraft(question, frame), serial: question.serial };
      return last.draft;
    });
  }

  private newDraft(question: Question, frame: Frame): Draft {
    const answer: Answer = (picks, name) => this.reply({ kind: "answer", picks, name });
    switch (question.kind) {
      case "priority":
        return new PriorityDraft(question, answer, this.hovered, () => this.reply({ kind: "pass_turn" }));
      case "confirm":
        return new ConfirmDraft(question, answer);
      case "pick":
        return new PickDraft(question, answer, frame.table);
      case "order":
        return new OrderDraft(question, answer);
      case "number":
        return new NumberDraft(question, answer);
      case "divide":
        return new DivideDraft(question, answer);
      case "attackers":
        return new AttackDraft(question, answer);
      case "blockers":
        return new BlockDraft(question, answer);
      case "name":
        return new NameDraft(question, answer);
    }
  }

  /** busy says that an answer is on its way, so that a double click does not send another. */
  busy(): boolean {
    return this.session.frame.value === this.answered.value && !this.session.error.value;
  }

  private reply(request: TableRequest): void {
    const frame = this.session.frame.value;
    if (frame?.question && !this.busy()) {
      this.sent.value = this.draft.value?.chosen?.value;
      this.answered.value = frame;
      this.session.send({ ...request, serial: frame.question.serial });
    }
  }

  /** request sends what answers no question, with the frame's serial, so that the table carries it out at most once. */
  request(request: TableRequest): void {
    const frame = this.session.frame.value;
    if (frame !== this.requested || this.session.error.value) {
      this.requested = frame;
      this.session.send({ ...request, serial: frame?.serial });
    }
  }

  /** rejection is why the last answer was not accepted, until the player changes it. */
  rejection(): string | undefined {
    return this.draft.value?.chosen?.value === this.sent.value ? this.session.frame.value?.question?.rejected : undefined;
  }

  mark(id: number): Mark {
    return this.draft.value?.mark?.(id) ?? {};
  }

  /** click gives the object to the open question, and says whether it had a use for it. */
  click(id: number, element: Element): boolean {
    return batch(() => this.draft.value?.click?.(id, element) ?? false);
  }

  hover(id: number | undefined): void {
    this.hovered.value = id;
  }

  askWhy(id: number): void {
    if (this.session.object(id)) {
      this.session.why.value = null;
      this.overlay.value = "why";
      this.session.send({ kind: "why", object: id });
    }
  }

  setHabits(change: Partial<Habits>): void {
    const habits = this.session.frame.value?.habits;
    if (habits) {
      this.session.send({ kind: "habits", habits: { ...habits, ...change } });
    }
  }

  /** inDialog says that the question or the result covers the board. */
  inDialog(): boolean {
    const draft = this.draft.value;
    if (draft) {
      return draft.inDialog !== (this.flipped.value === draft);
    }
    return Boolean(this.session.frame.value?.result) && this.flipped.value !== "result";
  }

  /** flip sets a dialog aside, or brings it back. What is picked on the board can be shown as a list too. */
  flip(): void {
    const subject = this.draft.value ?? "result";
    if (subject === "result" || subject.inDialog || subject instanceof PickDraft) {
      this.flipped.value = this.flipped.value === subject ? undefined : subject;
    }
  }

  /** cancel takes back the latest thing that can be: what has been chosen, or else a half-cast spell. */
  cancel(): boolean {
    if (this.draft.value?.back?.()) {
      return true;
    }
    const can = Boolean(this.session.frame.value?.can_cancel);
    if (can) {
      this.request({ kind: "cancel" });
    }
    return can;
  }

  undo(): void {
    if (this.session.frame.value?.can_undo) {
      this.flipped.value = undefined;
      this.request({ kind: "undo" });
    }
  }

  /** commands are the buttons on offer. The first is the main one. */
  commands(): Command[] {
    const frame = this.session.frame.value;
    const draft = this.draft.value;
    if (draft?.inDialog && !this.inDialog()) {
      return [{ label: "Back to the choice", run: () => this.flip() }];
    }
    if (draft) {
      return [...draft.commands(), ...(frame?.can_cancel ? [{ label: "Cancel", run: () => this.request({ kind: "cancel" }) }] : [])];
    }
    if (!frame?.result) {
      return [];
    }
    if (!this.inDialog()) {
      return [{ label: "Show the result", run: () => this.flip() }];
    }
    return [frame.result.match_over ? { label: "Leave the table", run: () => go() } : { label: "Next game", run: () => this.request({ kind: "next_game" }) }];
  }
}

export const createInteraction = (session: Session): Interaction => new Interaction(session);

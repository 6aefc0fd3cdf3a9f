// Drafts of the answers that are not picked from the board: yes or no, an order, numbers and a name.
import { signal } from "@preact/signals";
import type { Question } from "../../wire";
import type { Answer, Command, Draft, Mark } from "./draft";

/** ConfirmDraft is a yes or a no. */
export class ConfirmDraft implements Draft {
  readonly inDialog: boolean;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
  ) {
    this.inDialog = question.why === "take a mulligan";
  }

  commands(): [Command, ...Command[]] {
    const yes = { label: "Yes", key: "y", run: () => this.answer([1]) };
    const no = { label: "No", key: "n", run: () => this.answer([0]) };
    return this.inDialog ? [{ label: "Keep", run: no.run }, { label: "Mulligan", run: yes.run }] : [yes, no];
  }
}

/** OrderDraft is a row of all the options. */
export class OrderDraft implements Draft {
  readonly inDialog = true;
  readonly order = signal<number[]>([]);
  readonly chosen = this.order;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
  ) {
    this.order.value = question.default;
  }

  move(option: number, place: number): void {
    this.order.value = this.order.value.filter((other) => other !== option).toSpliced(Math.max(place, 0), 0, option);
  }

  commands(): [Command] {
    return [{ label: "Done", run: () => this.answer(this.order.value) }];
  }
}

/** NumberDraft is one number. It is NaN while nothing has been typed. */
export class NumberDraft implements Draft {
  readonly inDialog = true;
  readonly value = signal(0);
  readonly chosen = this.value;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
  ) {
    this.value.value = question.default[0] ?? question.min;
  }

  commands(): [Command] {
    const { min, max, why } = this.question;
    const n = this.value.value;
    const disabled = !(Number.isInteger(n) && n >= min && n <= max);
    return [{ label: disabled ? "Choose a number" : why === "choose X" ? `X = ${n}` : `Choose ${n}`, disabled, run: () => this.answer([n]) }];
  }

  hint(): string {
    return `From ${this.question.min} to ${this.question.max}`;
  }
}

/** DivideDraft is a share for each option. */
export class DivideDraft implements Draft {
  readonly inDialog = true;
  readonly shares = signal<number[]>([]);
  readonly chosen = this.shares;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
  ) {
    this.shares.value = question.default;
  }

  left(): number {
    return this.shares.value.reduce((left, share) => left - (share || 0), this.question.max);
  }

  /** set takes what is missing from the other shares, the last first, so that one click moves a point. */
  set(option: number, share: number): void {
    const { min, max } = this.question;
    const shares = this.shares.value.with(option, Math.min(Math.trunc(share), max - min * (this.shares.value.length - 1)));
    let excess = shares.reduce((sum, n) => sum + (n || 0), -max);
    for (const [i, n] of [...shares.entries()].reverse()) {
      if (i !== option && excess > 0 && n > min) {
        shares[i] = Math.max(min, n - excess);
        excess -= n - min;
      }
    }
    this.shares.value = shares;
  }

  commands(): [Command] {
    const left = this.left();
    const disabled = left !== 0 || !this.shares.value.every((share) => share >= this.question.min);
    return [{ label: left > 0 ? `Assign ${left} more` : "Done", disabled, run: () => this.answer(this.shares.value) }];
  }

  hint(): string {
    const { min, max } = this.question;
    return `${max - this.left()} of ${max} assigned${min > 0 ? `, at least ${min} each` : ""}`;
  }

  mark(id: number): Mark {
    const share = this.shares.value[(this.question.options ?? []).findIndex((option) => option.object === id)];
    return share === undefined ? {} : { state: "selected", badge: String(share || 0) };
  }

  click(id: number): boolean {
    const option = (this.question.options ?? []).findIndex((option) => option.object === id);
    if (option >= 0) {
      this.set(option, (this.shares.value[option] || 0) + 1);
    }
    return option >= 0;
  }
}

/** NameDraft is a card's name. */
export class NameDraft implements Draft {
  readonly inDialog = true;
  readonly name = signal("");
  readonly chosen = this.name;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
  ) {}

  commands(): [Command] {
    const name = this.name.value.trim();
    return [{ label: "Choose this name", disabled: name === "", run: () => this.answer([], name) }];
  }
}

import { signal } from "@preact/signals";
import type { Question, Table } from "../../wire";
import type { Answer, Command, Draft, Link, Mark } from "./draft";

const aiming = ["choose targets", "choose new targets"];
const worded = ["choose the replacement effect to apply next", "order triggered abilities", "choose what to play", "choose modes", "choose what to do"];
const dealt = ["put on the bottom after a mulligan", "choose who starts"];
const paying = "choose what pays";

/** isWorded says that a question's options differ by their words, whatever objects they have. */
export const isWorded = (question: Question): boolean => worded.includes(question.why) || (question.options ?? []).every((option) => !option.object);

function inPlainSight({ options = [] }: Question, table: Table): boolean {
  const shown = [...table.players, ...table.battlefield, ...table.stack, ...(table.players[table.seat]?.hand.seen ?? [])];
  const ids = new Set<number | undefined>(shown.map((object) => object.id));
  return options.every((option) => ids.delete(option.object));
}

/** PickDraft collects some of a question's options. */
export class PickDraft implements Draft {
  readonly inDialog: boolean;
  readonly picks = signal<number[]>([]);
  readonly chosen = this.picks;
  readonly filter = signal("");
  /** atOnce says that one click is the whole answer. A card that is to be lost or fetched waits for the main button. */
  private readonly atOnce: boolean;

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
    table: Table,
  ) {
    const { why, max, repeats } = question;
    this.inDialog = isWorded(question) || dealt.includes(why) || Boolean(repeats) || !inPlainSight(question, table);
    this.atOnce = max === 1 && (aiming.includes(why) || isWorded(question) || why === "choose who starts");
  }

  times(option: number): number {
    return this.picks.value.filter((pick) => pick === option).length;
  }

  toggle(option: number): void {
    const { max, repeats } = this.question;
    const picks = this.picks.value;
    if (this.atOnce) {
      this.answer([option]);
    } else if (picks.includes(option) && !(repeats && picks.length < max)) {
      this.picks.value = picks.filter((pick) => pick !== option);
    } else if (max > 0) {
      this.picks.value = [...picks, option].slice(-max);
    }
  }

  badge(option: number): string | undefined {
    const times = this.times(option);
    return times === 0 ? undefined : times > 1 ? `×${times}` : "✓";
  }

  commands(): [Command, ...Command[]] {
    const { min, max, why, options = [] } = this.question;
    const picks = this.picks.value;
    const disabled = picks.length < min;
    const label = disabled ? `Choose ${min - picks.length}${picks.length > 0 ? " more" : ""}` : picks.length > 0 ? `Submit ${picks.length}` : "Choose none";
    const submit = { label, disabled, run: () => this.answer(picks) };
    if (why === paying) {
      const automatic = { label: "Pay automatically", key: "a", run: () => this.answer(this.question.default) };
      return picks.length === 0 ? [automatic, ...(disabled ? [] : [{ ...submit, label: "Tap nothing" }])] : [{ ...submit, label: "Pay" }, automatic];
    }
    // One press too many of the space bar must not give up a search.
    if (why === "search" && min === 0 && picks.length === 0 && options.length > 0) {
      return [{ ...submit, label: "Choose a card", disabled: true }, { ...submit, label: "Find nothing", key: "n" }];
    }
    const all = { label: "Choose all", key: "a", run: () => (this.picks.value = options.map((_, i) => i)) };
    return options.length > 2 && max >= options.length && picks.length < options.length && !this.question.repeats ? [submit, all] : [submit];
  }

  hint(): string {
    const { min, max, why } = this.question;
    return why === paying || max < 2 ? "" : `${this.picks.value.length} of ${min === max ? max : `at most ${max}`} chosen`;
  }

  private optionOf(id: number): number {
    return (this.question.options ?? []).findIndex((option) => option.object === id);
  }

  mark(id: number): Mark {
    const option = this.optionOf(id);
    if (option < 0) {
      return {};
    }
    return this.times(option) > 0 ? { state: "selected", badge: this.badge(option) } : { state: "selectable" };
  }

  click(id: number): boolean {
    const option = this.optionOf(id);
    if (option >= 0) {
      this.toggle(option);
    }
    return option >= 0;
  }

  links(): Link[] {
    const { source: from, why, options = [] } = this.question;
    return this.picks.value.flatMap((pick): Link[] => {
      const to = options[pick]?.object;
      return from && to && aiming.includes(why) ? [{ from, to, kind: "target" }] : [];
    });
  }

  back(): boolean {
    const any = this.picks.value.length > 0;
    this.picks.value = [];
    return any;
  }
}

import { signal } from "@preact/signals";
import type { QuestionOption, Question } from "../../wire";
import { counted } from "../../words";
import type { Answer, Command, Draft, Link, Mark } from "./draft";

/** CombatDraft pairs creatures with what they attack or block. */
abstract class CombatDraft implements Draft {
  readonly inDialog = false;
  protected readonly options: QuestionOption[];
  protected readonly pairs = signal<Link[]>([]);
  readonly chosen = this.pairs;
  /** held are the creatures that the next click on the other side is for. */
  protected readonly held = signal<number[]>([]);

  constructor(
    readonly question: Question,
    private readonly answer: Answer,
    private readonly kind: "attack" | "block",
  ) {
    this.options = question.options ?? [];
    for (let i = 0; i < question.default.length; i += 2) {
      const option = this.options[question.default[i] ?? -1];
      this.pair(option?.object, option?.against?.[question.default[i + 1] ?? -1], Infinity);
    }
  }

  abstract commands(): [Command, ...Command[]];

  protected option(id: number): QuestionOption | undefined {
    return this.options.find((option) => option.object === id);
  }

  protected against(id: number): number[] {
    return this.option(id)?.against ?? [];
  }

  protected has(id: number): boolean {
    return this.pairs.value.some((pair) => pair.from === id);
  }

  protected count(): number {
    return new Set(this.pairs.value.map((pair) => pair.from)).size;
  }

  /** pair drops the creature's oldest pair if it would have more than most. */
  protected pair(from: number | undefined, to: number | undefined, most = 1): void {
    if (from && to) {
      const own = this.pairs.value.filter((pair) => pair.from === from && pair.to !== to);
      this.pairs.value = [...this.pairs.value.filter((pair) => pair.from !== from), ...[...own, { from, to, kind: this.kind }].slice(-most)];
    }
  }

  protected withdraw(id: number): void {
    this.pairs.value = this.pairs.value.filter((pair) => pair.from !== id);
    this.held.value = this.held.value.filter((other) => other !== id);
  }

  protected submit(label: string): Command {
    const picks = this.pairs.value.flatMap(({ from, to }) => [this.options.findIndex((option) => option.object === from), this.against(from).indexOf(to)]);
    return { label, run: () => this.answer(picks) };
  }

  protected clear(): Command[] {
    return this.pairs.value.length > 0 ? [{ label: "Clear", run: () => this.back() }] : [];
  }

  links(): Link[] {
    return this.pairs.value;
  }

  back(): boolean {
    const any = this.pairs.value.length + this.held.value.length > 0;
    this.pairs.value = [];
    this.held.value = [];
    return any;
  }
}

/** AttackDraft sends each clicked creature at the defender. Choosing another turns those just clicked towards it. */
export class AttackDraft extends CombatDraft {
  readonly defenders: number[];
  readonly defender = signal<number | undefined>(undefined);

  constructor(question: Question, answer: Answer) {
    super(question, answer, "attack");
    this.defenders = [...new Set(this.options.flatMap((option) => option.against ?? []))];
    this.defender.value = this.defenders[0];
  }

  private declare(id: number): void {
    const against = this.against(id);
    this.pair(id, against.find((other) => other === this.defender.value) ?? against[0]);
    this.held.value = [...this.held.value, id];
  }

  aim(defender: number): void {
    for (const id of this.held.value.filter((id) => this.against(id).includes(defender))) {
      this.pair(id, defender);
    }
    this.defender.value = defender;
    this.held.value = [];
  }

  commands(): [Command, ...Command[]] {
    const idle = this.options.flatMap(({ object }) => (object && !this.has(object) ? [object] : []));
    const all = { label: "All attack", key: "a", run: () => idle.forEach((id) => this.declare(id)) };
    return [this.submit(this.count() > 0 ? `Attack with ${this.count()}` : "No attacks"), ...(idle.length > 0 ? [all] : []), ...this.clear()];
  }

  hint(): string {
    return this.defenders.length > 1 ? "Click creatures, then what they attack." : "";
  }

  mark(id: number): Mark {
    if (this.has(id)) {
      return { state: "selected", badge: "Attacks" };
    }
    return this.option(id) || (this.defenders.length > 1 && this.defenders.includes(id)) ? { state: "selectable" } : {};
  }

  click(id: number): boolean {
    if (this.has(id)) {
      this.withdraw(id);
    } else if (this.option(id)) {
      this.declare(id);
    } else if (this.defenders.includes(id)) {
      this.aim(id);
    } else {
      return false;
    }
    return true;
  }
}

/** BlockDraft takes a click on a blocker and then one on an attacker, unless there is only one that it may block. */
export class BlockDraft extends CombatDraft {
  constructor(question: Question, answer: Answer) {
    super(question, answer, "block");
  }

  private most(id: number): number {
    return this.option(id)?.most ?? 1;
  }

  private blockersOf(attacker: number): number[] {
    return this.held.value.filter((id) => this.against(id).includes(attacker));
  }

  commands(): [Command, ...Command[]] {
    const waiting = this.held.value.some((id) => !this.has(id));
    const submit = this.submit(waiting ? "Choose an attacker" : this.count() > 0 ? `Block with ${this.count()}` : "No blocks");
    return [{ ...submit, disabled: waiting }, ...this.clear()];
  }

  hint(): string {
    const held = this.held.value.length;
    return held > 0 ? `Click the attacker to block with ${counted(held, "creature")}.` : "Click a blocker, then an attacker.";
  }

  mark(id: number): Mark {
    if (this.held.value.includes(id) || this.has(id)) {
      return { state: "selected", badge: this.held.value.includes(id) ? "Blocks…" : "Blocks" };
    }
    return this.option(id) || this.blockersOf(id).length > 0 ? { state: "selectable" } : {};
  }

  click(id: number): boolean {
    const against = this.against(id);
    const blockers = this.blockersOf(id);
    const room = this.pairs.value.filter((pair) => pair.from === id).length < Math.min(this.most(id), against.length);
    if (blockers.length > 0) {
      blockers.forEach((blocker) => this.pair(blocker, id, this.most(blocker)));
      this.held.value = [];
    } else if (against.length === 0) {
      return false;
    } else if (this.held.value.includes(id) || !room) {
      this.withdraw(id);
    } else if (against.length === 1) {
      this.pair(id, against[0]);
    } else {
      this.held.value = [...this.held.value, id];
    }
    return true;
  }
}

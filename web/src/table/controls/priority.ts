import { computed, signal, type ReadonlySignal } from "@preact/signals";
import type { Action, Question } from "../../wire";
import type { Answer, Command, Draft, Mark } from "./draft";

/** Offer is an action and its place in the question. */
export type Offer = Action & { index: number };

/** PriorityDraft plays what is clicked, through a menu unless there is just one plain thing to do with it. */
export class PriorityDraft implements Draft {
  readonly inDialog = false;
  readonly menu = signal<{ object: number; box: DOMRect } | undefined>(undefined);
  /** considered is the entry of the menu whose payment is shown. */
  readonly considered = signal<Offer | undefined>(undefined);
  private readonly offers: Offer[];
  // Every card's mark reads this, so it must not change when the pointer merely crosses the table.
  private readonly previewed = computed(() => {
    const hovered = this.hovered.value;
    return this.menu.value ? this.considered.value : hovered === undefined ? undefined : this.offersOf(hovered).find((offer) => offer.pays);
  });

  constructor(
    readonly question: Question,
    readonly answer: Answer,
    private readonly hovered: ReadonlySignal<number | undefined>,
    private readonly passTurn: () => void,
  ) {
    this.offers = (question.actions ?? []).map((action, index) => ({ ...action, index })).filter((offer) => offer.kind !== "pass");
  }

  offersOf(id: number | undefined): Offer[] {
    return this.offers.filter((offer) => offer.object === id);
  }

  commands(): [Command, ...Command[]] {
    return [
      { label: this.question.next || "Pass", run: () => this.answer([0]) },
      { label: "Pass the turn", key: "e", run: this.passTurn },
      ...this.offersOf(undefined).map((offer) => ({ label: offer.label, run: () => this.answer([offer.index]) })),
    ];
  }

  mark(id: number): Mark {
    const previewed = this.previewed.value;
    if (previewed?.pays?.includes(id) && id !== previewed.object) {
      return { state: "paying" };
    }
    return this.offersOf(id).some((offer) => !offer.routine) ? { state: "playable" } : {};
  }

  // An ability may have a cost such as a sacrifice, so it is read before it is activated.
  click(id: number, anchor: Element): boolean {
    const [first, ...rest] = this.offersOf(id);
    if (!first) {
      return false;
    }
    if (rest.length === 0 && first.kind !== "activate" && first.kind !== "special") {
      this.answer([first.index]);
    } else {
      this.menu.value = { object: id, box: anchor.getBoundingClientRect() };
    }
    return true;
  }

  back(): boolean {
    const open = this.menu.value !== undefined;
    this.menu.value = undefined;
    return open;
  }
}

import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Controls } from "./interaction";
import { Modal } from "./Modal";
import type { PriorityDraft } from "./priority";

/** ActionMenu lists what can be done with one card, next to it. */
export function ActionMenu({ session, interaction, draft }: Controls & { draft: PriorityDraft }): JSX.Element | null {
  const menu = draft.menu.value;
  if (!menu) {
    return null;
  }
  const { box, object } = menu;
  const above = box.top + box.height / 2 > innerHeight / 2;
  const place = { "--middle": `${box.left + box.width / 2}px`, "--edge": `${above ? innerHeight - box.top : box.bottom}px` };
  const why = (): void => {
    draft.back();
    interaction.askWhy(object);
  };
  return (
    <Modal label={session.name(object)} class={above ? "action-menu above" : "action-menu"} style={place} onClose={() => draft.back()}>
      <h3>{session.name(object)}</h3>
      {draft.offersOf(object).map((offer, i) => {
        const consider = (): void => void (draft.considered.value = offer);
        return (
          <button key={offer.index} class="action" data-focus={i === 0 ? "" : undefined} onPointerEnter={consider} onFocus={consider} onClick={() => draft.answer([offer.index])}>
            {offer.kind === "cast" && offer.cost && (
              <span class="action-cost">
                <ManaText text={offer.cost} />
              </span>
            )}
            <ManaText text={offer.label} />
          </button>
        );
      })}
      <button class="chip" onClick={why}>
        Why?
      </button>
    </Modal>
  );
}

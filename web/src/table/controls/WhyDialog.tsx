import type { JSX } from "preact";
import { ManaText, useCardInfo } from "../../cards";
import type { Reason } from "../../wire";
import { NamedCard } from "./Faces";
import type { Controls } from "./interaction";
import { Modal } from "./Modal";

function Reasons({ label, reasons }: { label: string; reasons: Reason[] }): JSX.Element {
  return (
    <ol class="reasons" aria-label={label}>
      {reasons.map((reason, i) => (
        <li key={i}>
          {reason.layer && reason.layer !== reasons[i - 1]?.layer && <b class="reason-layer">{/^\d/.test(reason.layer) ? `Layer ${reason.layer}` : reason.layer}</b>}
          <span>
            <ManaText text={reason.text} /> {reason.source && <cite>{reason.source}</cite>}
          </span>
          {reason.rule && <span class="reason-rule">CR {reason.rule.replace(/^CR /, "")}</span>}
        </li>
      ))}
    </ol>
  );
}

/** WhyDialog says why a card cannot be used now, and how it came to be what it is. */
export function WhyDialog({ session, interaction }: Controls): JSX.Element | null {
  const why = session.why.value;
  const rulings = useCardInfo(why?.name)?.rulings ?? [];
  if (!why) {
    return null;
  }
  const object = session.object(why.object);
  return (
    <Modal label={`Why? ${why.name}`} class="sheet why-sheet" onClose={() => (interaction.overlay.value = undefined)}>
      <NamedCard name={object?.name ?? why.name} object={object} />
      <div>
        <h2>{why.name}</h2>
        {(why.playable || why.hindered.length > 0) && <h3>Right now</h3>}
        {why.playable && <p class="why-playable">✓ You can use it now.</p>}
        <Reasons label="What is in the way" reasons={why.hindered} />
        {why.layers.length > 0 && <h3>How it came to be what it is</h3>}
        <Reasons label="Layers" reasons={why.layers} />
        {rulings.length > 0 && <h3>Rulings</h3>}
        <Reasons label="Rulings" reasons={rulings.map((text) => ({ text }))} />
      </div>
    </Modal>
  );
}

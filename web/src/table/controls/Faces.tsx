import type { JSX } from "preact";
import { Card, CardBack, faceNamed, previewProps, useCardInfo } from "../../cards";
import type { GameObject, PrintedFace } from "../../wire";

function faceOf(object: GameObject): PrintedFace {
  const types = (object.types ?? []).map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(" ");
  return {
    name: object.name || "Face-down card",
    cost: object.cost,
    type: object.subtypes ? `${types} — ${object.subtypes.join(" ")}` : types,
    text: object.abilities?.map((ability) => ability.text).join("\n"),
    corner: object.size && `${object.size.power}/${object.size.toughness}`,
    colors: object.colors,
  };
}

/** NamedCard is the printed card with a name, or else the object as it is: a token has no printed card. */
export function NamedCard({ name, object }: { name: string; object?: GameObject }): JSX.Element {
  const face = faceNamed(useCardInfo(object?.token ? undefined : name), name) ?? (object && faceOf(object));
  return (
    <span class="dialog-card" {...(face && previewProps({ name, face }))}>
      {face ? <Card face={face} /> : <CardBack />}
    </span>
  );
}

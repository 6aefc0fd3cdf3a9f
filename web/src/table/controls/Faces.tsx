import type { JSX } from "preact";
import { Card, CardBack, faceNamed, previewProps, useCardInfo } from "../../cards";
import type { GameObject } from "../../wire";
import { faceOf } from "../board/describe";

// A card this wide needs no preview, which would cover its neighbours.
const readableWidth = 200;

/** NamedCard is the printed card with a name, or else the object as it is: a token or a blank is no printed card. */
export function NamedCard({ name, object }: { name: string; object?: GameObject }): JSX.Element {
  const face = faceNamed(useCardInfo(object?.token || object?.blank ? undefined : name), name) ?? (object?.types && faceOf(object));
  const preview = face && previewProps({ name, face, notes: object?.blank ? "A blank: its text does nothing." : undefined });
  const enter = (event: PointerEvent): void => void ((event.currentTarget as Element).clientWidth < readableWidth && preview?.onPointerEnter(event));
  return (
    <span class="dialog-card" {...preview} onPointerEnter={enter}>
      {face ? <Card face={face} /> : <CardBack />}
      {object?.blank && <span class="piece-blank">Blank</span>}
    </span>
  );
}

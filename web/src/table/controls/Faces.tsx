import type { JSX } from "preact";
import { Card, CardBack, faceNamed, previewProps, useCardInfo } from "../../cards";
import type { GameObject } from "../../wire";
import { faceOf } from "../board/describe";

/** NamedCard is the printed card with a name, or else the object as it is: a token or a blank is no printed card. */
export function NamedCard({ name, object }: { name: string; object?: GameObject }): JSX.Element {
  const face = faceNamed(useCardInfo(object?.token || object?.blank ? undefined : name), name) ?? (object?.types && faceOf(object));
  return (
    <span class="dialog-card" {...(face && previewProps({ name, face }))}>
      {face ? <Card face={face} /> : <CardBack />}
    </span>
  );
}

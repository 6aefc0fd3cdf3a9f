import type { ComponentChildren, JSX } from "preact";
import { Card, CardBack, faceNamed, ManaText, previewProps, useCardInfo } from "../../cards";
import type { GameObject, PrintedFace } from "../../wire";
import { capitalized } from "../../words";
import { faceOf, joined, nameOf, sizeText, statusOf } from "./describe";
import { useSeat } from "./seat";

const stateWords = { playable: "can be played", selectable: "can be chosen", selected: "chosen", paying: "would pay" };

/** usePrinted is the card that an object is, as far as the seat knows. */
export function usePrinted(object: GameObject): PrintedFace | undefined {
  const known = object.beneath ?? { ...object, name: nameOf(object) };
  const info = useCardInfo(known.name);
  if (!known.name) {
    return undefined;
  }
  // A token may share its name with a card that it is no copy of.
  const printed = object.blank || (object.token && !object.cost) ? undefined : faceNamed(info, known.name);
  if (printed && info && printed.name !== known.name && info.faces.length > 1) {
    return joined(info.faces, faceOf(known));
  }
  return printed ?? faceOf(known);
}

interface PressableProps {
  /** ids are things so alike that one button stands for them all. */
  ids: number[];
  name: string;
  status: string[];
  class: string;
  style?: Record<string, string | number>;
  preview?: ReturnType<typeof previewProps>;
  children: ComponentChildren;
}

/** Pressable is the button of an object or player, marked with what can be done with it. */
export function Pressable({ ids, name, status, preview, children, ...looks }: PressableProps): JSX.Element {
  const { interaction, asking } = useSeat();
  const marks = ids.map((id) => ({ id, ...interaction.mark(id) }));
  const paying = marks.filter((mark) => mark.state === "paying");
  const { id = 0, state, badge } = paying[0] ?? marks.find((mark) => mark.state) ?? marks[0] ?? {};
  const note = ids.length > 1 && paying.length > 0 ? `${paying.length} of ${ids.length}` : badge;
  const explain = (): void => {
    asking.value = false;
    interaction.askWhy(id);
  };
  const label = [ids.length > 1 ? `${ids.length} × ${name}` : name, ...status, state && stateWords[state], badge];
  return (
    <button
      type="button"
      {...preview}
      class={`piece ${looks.class}`}
      style={looks.style}
      data-object={id}
      data-ids={ids.join(" ")}
      data-name={name}
      data-state={state ?? ""}
      aria-label={label.filter(Boolean).join(", ")}
      tabIndex={state ? 0 : -1}
      onClick={(event) => (asking.value ? explain() : interaction.click(id, event.currentTarget))}
      onContextMenu={(event) => {
        event.preventDefault();
        // A long press is for the preview.
        if (!(event instanceof PointerEvent && event.pointerType === "touch")) {
          explain();
        }
      }}
      onMouseEnter={() => interaction.hover(id)}
      onMouseLeave={() => interaction.hover(undefined)}
      onFocusIn={() => interaction.hover(id)}
      onFocusOut={() => interaction.hover(undefined)}
    >
      {children}
      {(state === "selected" || note) && (
        <span class="piece-badge">
          <ManaText text={note ?? "✓"} />
        </span>
      )}
    </button>
  );
}

function Notes({ object, printed, status }: { object: GameObject; printed: PrintedFace; status: string[] }): JSX.Element {
  const { type, corner } = faceOf(object);
  const changed = type !== "" && (type !== printed.type || (corner !== undefined && corner !== printed.corner));
  return (
    <ul class="piece-notes">
      {changed && (
        <li>
          <b>
            Now {corner} {type}
          </b>
        </li>
      )}
      {status.map((part) => (
        <li key={part}>
          <ManaText text={capitalized(part)} />
        </li>
      ))}
      <li class="muted">Right-click or press W to ask why.</li>
    </ul>
  );
}

interface PieceProps extends Pick<PressableProps, "class" | "style"> {
  object: GameObject;
  ids?: number[];
  /** face replaces the printed card. */
  face?: PrintedFace;
  /** children draw the object. Without them it is a whole card. */
  children?: ComponentChildren;
  caption?: string;
  /** showCost repeats the cost at the left, for when a neighbour covers the right. */
  showCost?: boolean;
}

/** Piece is an object on the table. */
export function Piece({ object, ids = [object.id], face, children, caption, showCost, ...looks }: PieceProps): JSX.Element {
  const { session } = useSeat();
  const printed = usePrinted(object);
  const shown = face ?? printed;
  const status = statusOf(object, session);
  const whole = shown ?? { ...faceOf(object), name: "Face-down card" };
  const changed = object.types && faceOf(object).type !== whole.type;
  const notes = status.length > 0 || changed ? <Notes object={object} printed={whole} status={status} /> : undefined;
  return (
    <Pressable
      {...looks}
      ids={ids}
      name={session.name(object.id)}
      status={[...(object.size ? [sizeText(object.size)] : []), ...(caption ? [caption] : []), ...status]}
      preview={previewProps({ name: shown?.name ?? "", face: whole, notes })}
    >
      {children ?? <span class="piece-body">{shown ? <Card face={shown} /> : <CardBack />}</span>}
      {!children && object.blank && <span class="piece-blank">Blank</span>}
      {showCost && shown?.cost && (
        <span class="piece-cost">
          <ManaText text={shown.cost} />
        </span>
      )}
      {caption && <span class="piece-caption">{caption}</span>}
    </Pressable>
  );
}

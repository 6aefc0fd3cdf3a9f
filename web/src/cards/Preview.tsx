import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { route } from "../router";
import type { PrintedFace } from "../wire";
import { Card } from "./Card";
import { faceNamed, useCardInfo } from "./info";
import { ManaText } from "./ManaText";

/** Previewed is a card to show whole: by name, or as a face that is no printed card's. Notes go beside it. */
export interface Previewed {
  name: string;
  face?: PrintedFace;
  notes?: ComponentChildren;
}

const shown = signal<(Previewed & { anchor: Element }) | undefined>(undefined);
const hoverDelay = 220;
const pressDelay = 420;
const shownRulings = 4;
let timer: number | undefined;
let pressed = false;

export function hidePreview(): void {
  clearTimeout(timer);
  shown.value = undefined;
}

route.subscribe(hidePreview);
addEventListener("pointerdown", hidePreview, true);
addEventListener("keydown", hidePreview, true);
addEventListener("scroll", () => shown.value?.anchor.matches(":focus-visible") || hidePreview(), true);

// The click that ends a long press is not a click on the card.
addEventListener("pointerdown", () => (pressed = false), true);
addEventListener("keydown", () => (pressed = false), true);
addEventListener("click", (event) => pressed && event.stopPropagation(), true);

// After a click, cards slide under a mouse that has not moved. Nobody is looking at those.
const stillWithin = 16;
let clickedAt: { x: number; y: number } | undefined;
addEventListener("pointerdown", (event) => (clickedAt = { x: event.x, y: event.y }), true);

function moved(event: PointerEvent): boolean {
  if (clickedAt && Math.hypot(event.x - clickedAt.x, event.y - clickedAt.y) > stillWithin) {
    clickedAt = undefined;
  }
  return !clickedAt;
}

addEventListener("pointermove", moved, true);

type Handlers = Record<"onPointerEnter" | "onPointerDown" | "onPointerUp" | "onPointerLeave" | "onPointerCancel", (event: PointerEvent) => void> &
  Record<"onFocus" | "onBlur", (event: FocusEvent) => void>;

/** previewProps, spread on an element, show a card while it is hovered or focused, or after a long press. */
export function previewProps(card: Previewed): Handlers {
  const showAfter = (delay: number, event: Event, then?: () => void): void => {
    const anchor = event.currentTarget as Element;
    clearTimeout(timer);
    timer = setTimeout(() => {
      shown.value = anchor.isConnected ? { ...card, anchor } : undefined;
      then?.();
    }, delay);
  };
  return {
    onPointerEnter: (event) => event.pointerType === "mouse" && moved(event) && showAfter(hoverDelay, event),
    onPointerDown: (event) => event.pointerType !== "mouse" && showAfter(pressDelay, event, () => (pressed = true)),
    onPointerUp: () => clearTimeout(timer),
    onPointerCancel: () => clearTimeout(timer),
    onPointerLeave: (event) => event.pointerType === "mouse" && hidePreview(),
    onFocus: (event) => (event.currentTarget as Element).matches(":focus-visible") && showAfter(hoverDelay, event),
    onBlur: hidePreview,
  };
}

// An element that is removed sends no event to say that the pointer has left it.
new MutationObserver(() => shown.value && !shown.value.anchor.isConnected && hidePreview()).observe(document.body, { childList: true, subtree: true });

// A popover shows above dialogs.
function raise(element: HTMLElement | null): void {
  queueMicrotask(() => element?.isConnected && element.togglePopover(true));
}

/** Preview draws the card that is being looked at, on the roomier side of it. */
export function Preview(): JSX.Element | null {
  const card = shown.value;
  const info = useCardInfo(card?.name);
  const face = card && (card.face ?? faceNamed(info, card.name));
  if (!card || !face) {
    return null;
  }
  const box = card.anchor.getBoundingClientRect();
  const onLeft = box.left + box.width / 2 > innerWidth / 2;
  const rulings = info?.rulings ?? [];
  const inset = `min(${(onLeft ? innerWidth - box.left : box.right) + 12}px, 100vw - var(--width) - 8px)`;
  const style = { "--middle": `${box.top + box.height / 2}px`, [onLeft ? "right" : "left"]: inset };
  return (
    <div class={onLeft ? "preview on-left" : "preview"} style={style} role="tooltip" popover="manual" ref={raise}>
      <Card face={face} />
      {info?.faces.filter((other) => other.name !== face.name && other.image !== (face.image ?? "")).map((other) => <Card key={other.name} face={other} />)}
      {(card.notes || rulings.length > 0 || info?.supported === false) && (
        <div class="preview-notes panel">
          {card.notes}
          {info?.supported === false && <p class="error">Not supported: {info.reason}</p>}
          {rulings.length > 0 && <h3>Rulings</h3>}
          {rulings.slice(0, shownRulings).map((ruling) => (
            <p key={ruling}>
              <ManaText text={ruling} />
            </p>
          ))}
          {rulings.length > shownRulings && <p class="muted">and {rulings.length - shownRulings} more</p>}
        </div>
      )}
    </div>
  );
}

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../wire";
import { reducedMotion, type Session } from "../session";

const timing = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)", id: "glide" };

/** glides are the movements that are under way. */
export const glides = (): Animation[] => document.getAnimations().filter((animation) => animation.id === timing.id);

const gliders = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-glide]")];
const idsOf = (element: HTMLElement): string[] => element.dataset.glide?.split(" ") ?? [];
const measure = (): Map<string, DOMRect> => new Map(gliders().flatMap((element) => idsOf(element).map((id) => [id, element.getBoundingClientRect()])));

/** origin is where something that was not on the table comes from: its source, a library or an opponent's hand. */
function origin(element: HTMLElement, session: Session, before: Map<string, DOMRect>): DOMRect | undefined {
  const object = session.object(Number(idsOf(element)[0]));
  if (element.dataset.from || !object || object.token || element.closest("[data-pile], .reach")) {
    return before.get(element.dataset.from ?? "");
  }
  const zone = element.closest(".fan") ? "library" : "hand";
  return document.querySelector(`[data-pile][data-zone="${zone}"][data-seat="${object.owner}"]`)?.getBoundingClientRect();
}

/** useGlide moves each element that has data-glide from where its object was in the frame before. */
export function useGlide(session: Session, frame: Frame): void {
  const places = useRef<Map<string, DOMRect> | undefined>(undefined);
  // A subscriber runs before the new frame is drawn.
  useEffect(() => session.frame.subscribe(() => (places.current = reducedMotion() ? undefined : measure())), [session]);
  useLayoutEffect(() => {
    const before = places.current;
    places.current = undefined;
    if (!before) {
      return;
    }
    glides().forEach((animation) => animation.cancel());
    const moves = gliders().map((element) => {
      const from = before.get(idsOf(element)[0] ?? "") ?? origin(element, session, before);
      return { element, from, to: element.getBoundingClientRect() };
    });
    for (const { element, from, to } of moves) {
      if (!from) {
        element.animate({ opacity: [0, 1], scale: [0.6, 1] }, timing);
        continue;
      }
      const x = from.x + from.width / 2 - to.x - to.width / 2;
      const y = from.y + from.height / 2 - to.y - to.height / 2;
      if (Math.hypot(x, y) > 2) {
        const scale = element.matches(".fan-place") ? 1 : from.width / to.width;
        element.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [scale, 1] }, timing);
      }
    }
  }, [session, frame]);
}

import { useEffect } from "preact/hooks";
import type { Seat } from "./seat";

const directions: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const stops = "[data-object], [data-pile]";

/** neighbour is the nearest button in a direction. One that is straight ahead beats a closer one that is off to the side. */
function neighbour(from: Element, [dx, dy]: [number, number], among: HTMLElement[]): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const distance = (element: Element): number => {
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2 - start.x - start.width / 2;
    const y = box.y + box.height / 2 - start.y - start.height / 2;
    const ahead = x * dx + y * dy;
    const least = dx ? 4 : Math.min(box.height, start.height) / 2;
    return ahead > least ? ahead + Math.abs(x * dy + y * dx) * (dx ? 6 : 0.5) : Infinity;
  };
  const ranked = among.map((element) => ({ element, far: distance(element) })).filter(({ far }) => far < Infinity);
  return ranked.sort((a, b) => a.far - b.far)[0]?.element;
}

/** useKeys lets the arrow keys move among cards, and W ask why about the one that is focused or under the pointer. */
export function useKeys(seat: Seat): void {
  useEffect(() => {
    const { session, interaction, asking } = seat;
    const press = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea, select, dialog, [role=dialog], [role=menu], .log")) {
        return;
      }
      const focused = target.closest<HTMLElement>(stops);
      const direction = directions[event.key];
      if (event.key === "Escape" && asking.value) {
        event.stopPropagation();
        asking.value = false;
      } else if (event.key.toLowerCase() === "w") {
        const object = session.object(interaction.hovered.value ?? Number(focused?.dataset.object));
        asking.value = !object && !asking.value;
        if (object) {
          interaction.askWhy(object.id);
        }
      } else if (direction && (focused || !session.frame.value?.script || direction[0] === 0)) {
        event.preventDefault();
        event.stopPropagation();
        const among = [...(document.querySelector(".browser") ?? document.querySelector(".table"))?.querySelectorAll<HTMLElement>(stops) ?? []];
        const held = among.filter((element) => element.closest(".fan"));
        const first = [...held, ...among].find((element) => element.dataset.state) ?? held[0] ?? among[0];
        (focused ? neighbour(focused, direction, among) : first)?.focus();
      }
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [seat]);
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame, Table } from "../../wire";
import type { Link } from "../controls";
import { glides } from "./glide";
import { useSeat } from "./seat";

interface Point {
  x: number;
  y: number;
}

/** How many milliseconds a card takes to turn or rise. */
const settling = 250;

function linksOf(table: Table): Link[] {
  // In a duel an attack on the player needs no arrow, and one would cross the blockers.
  const obvious = (id: number): boolean => table.players.length === 2 && table.players.some((player) => player.id === id);
  return [
    ...table.stack.flatMap((item) => (item.targets ?? []).map((to): Link => ({ from: item.id, to, kind: "target" }))),
    ...table.battlefield.flatMap((object): Link[] => [
      ...(object.attacks && !object.blocked && !obvious(object.attacks) ? [{ from: object.id, to: object.attacks, kind: "attack" as const }] : []),
      ...(object.blocked_by ?? []).map((from): Link => ({ from, to: object.id, kind: "block" })),
    ]),
  ];
}

/** boxOf is where an object or player is drawn, or else the pile that it is in. */
function boxOf(table: Table, id: number): DOMRect | undefined {
  const buried = table.players.findIndex((player) => player.graveyard.some((object) => object.id === id));
  const exiled = table.exile.find((object) => object.id === id)?.owner;
  const pile = `[data-pile][data-zone="${buried < 0 ? "exile" : "graveyard"}"][data-seat="${exiled ?? buried}"]`;
  const element = document.querySelector(`.table [data-ids~="${id}"]`) ?? document.querySelector(pile);
  const box = (element?.querySelector("[data-anchor]") ?? element)?.getBoundingClientRect();
  if (!box || !element) {
    return undefined;
  }
  // Only the title of a card on the stack is sure to show, and what is scrolled away is pointed at where it left.
  const [width, height] = element.closest(".stack") ? [24, 28] : [box.width, box.height];
  const { top, bottom } = element.closest(".stack-scroll, .overfull")?.getBoundingClientRect() ?? box;
  return new DOMRect(box.x, Math.max(top, Math.min(box.y, bottom - height)), width, height);
}

const centre = (box: DOMRect): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** edge is a point on the side of a box that faces another point. On a card it is well inside, clear of the corner's numbers. */
function edge(box: DOMRect, towards: Point): Point {
  const { x, y } = centre(box);
  const reach = Math.max(0.3, Math.min(0.6, 26 / box.width)) / Math.max(Math.hypot((towards.x - x) / box.width, (towards.y - y) / box.height), 0.7);
  return { x: x + (towards.x - x) * reach, y: y + (towards.y - y) * reach };
}

function curve(from: DOMRect, to: DOMRect): string {
  const a = edge(from, centre(to));
  const b = edge(to, centre(from));
  const bend = b.x > a.x ? 0.1 : -0.1;
  const middle = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
  const at = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`;
  return `M${at(a)}Q${at(middle)} ${at(b)}`;
}

/** Arrows join what attacks, blocks or targets to what it aims at, both in the game and in the answer being made. */
export function Arrows({ frame }: { frame: Frame }): JSX.Element {
  const { interaction } = useSeat();
  const planned = interaction.links.value;
  const [arrows, setArrows] = useState<[string, Link][]>([]);
  useEffect(() => {
    const links = [...linksOf(frame.table), ...planned];
    if (links.length === 0) {
      setArrows((old) => (old.length > 0 ? [] : old));
      return undefined;
    }
    let request = 0;
    let until = 0;
    const measure = (): void => {
      const paths = new Map<string, Link>();
      for (const link of links) {
        const [from, to] = [boxOf(frame.table, link.from), boxOf(frame.table, link.to)];
        if (from && to) {
          paths.set(curve(from, to), link);
        }
      }
      setArrows([...paths]);
      request = performance.now() < until || glides().length > 0 ? requestAnimationFrame(measure) : 0;
    };
    const follow = (): void => {
      until = performance.now() + settling;
      request ||= requestAnimationFrame(measure);
    };
    const observer = new ResizeObserver(follow);
    document.querySelectorAll(".field").forEach((field) => observer.observe(field));
    addEventListener("scroll", follow, true);
    return () => {
      cancelAnimationFrame(request);
      observer.disconnect();
      removeEventListener("scroll", follow, true);
    };
  }, [frame, planned]);
  return (
    <svg class={arrows.length > 8 ? "arrows many" : "arrows"} aria-hidden="true">
      {["attack", "block", "target"].map((kind) => (
        <marker key={kind} id={`head-${kind}`} class={kind} viewBox="0 0 10 10" refX="6" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto">
          <path d={kind === "block" ? "M4 0h4v10h-4z" : "M0 0L10 5L0 10L2.5 5z"} />
        </marker>
      ))}
      {arrows.map(([path, { kind, from, to }], i) => (
        <g key={i} class={kind} data-arrow={kind} data-from={from} data-to={to}>
          <path d={path} class="shade" />
          <path d={path} marker-end={`url(#head-${kind})`} />
        </g>
      ))}
    </svg>
  );
}

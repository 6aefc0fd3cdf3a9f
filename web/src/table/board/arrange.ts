// Where permanents go, and how large they can be.

import type { Frame, GameObject } from "../../wire";
import { is } from "./describe";

/** Pile is permanents that nothing tells apart, or one permanent with what is tucked under it. */
export interface Pile {
  top: GameObject;
  ids: number[];
  tucked: GameObject[];
}

export type Rows = Record<"creatures" | "lands" | "others", Pile[]>;

/** singledOut is the objects that must each have a place: those that can be chosen, and those that an arrow ends at. */
function singledOut({ table, question }: Frame): Set<number | undefined> {
  return new Set([
    ...(question?.options ?? []).flatMap((option) => [option.object, ...(option.against ?? [])]),
    ...table.stack.flatMap((item) => item.targets ?? []),
    ...table.battlefield.flatMap((object) => [object.attacks, ...(object.blocked_by ?? [])]),
  ]);
}

/** arrange sorts a seat's permanents and emblems. What is attached goes with its host, whoever controls it. */
export function arrange(frame: Frame, seat: number): Rows {
  const { battlefield, exile, command } = frame.table;
  const present = new Set(battlefield.map((object) => object.id));
  const attached = Map.groupBy(battlefield, (object) => (present.has(object.host ?? 0) ? object.host : undefined));
  const exiled = Map.groupBy(exile, (object) => object.exiled_with);
  const under = (host: GameObject): GameObject[] => [
    ...(attached.get(host.id) ?? []).flatMap((object) => [object, ...under(object)]),
    ...(exiled.get(host.id) ?? []),
  ];
  // Permanents that are attached to each other in a ring are under nothing.
  const free = attached.get(undefined) ?? [];
  const placed = new Set(free.flatMap((object) => [object, ...under(object)]));
  const ring = battlefield.filter((object) => !placed.has(object));

  const apart = singledOut(frame);
  const piles = new Map<string, Pile>();
  for (const top of [...free, ...ring, ...command.filter((object) => object.emblem)].filter((object) => object.controller === seat)) {
    const tucked = placed.has(top) ? under(top) : [];
    const likeness = apart.has(top.id) || tucked.length > 0 ? `${top.id}` : JSON.stringify({ ...top, id: 0, summoning_sick: !!top.size && !!top.summoning_sick });
    const pile = piles.get(likeness) ?? { top, ids: [], tucked };
    pile.ids.push(top.id);
    piles.set(likeness, pile);
  }
  const together = [...Map.groupBy(piles.values(), (pile) => pile.top.name).values()].flat();
  const { creatures = [], lands = [], others = [] } = Object.groupBy(together, ({ top }) => (is(top, "creature") ? "creatures" : is(top, "land") ? "lands" : "others"));
  return { creatures, lands, others };
}

/** Proportions of a tile, as parts of its width. */
export const shape = { height: 0.9, gap: 0.13, strip: 0.19, backRow: 0.86 };

/** The least width in pixels at which a tile can be read. A field that needs smaller ones scrolls. */
const leastTile = 50;

/** landHeight is a land's height as a part of its width. On a crowded field lands lie flat, to leave room for creatures. */
export const landHeight = (tile: number): number => (tile < 66 ? 0.55 : shape.height);

/** Fit is the width of a creature's tile, and how much of the back row the lands take, in pixels. */
export interface Fit {
  tile: number;
  lands: number;
  overfull: boolean;
}

function rowsHeight(piles: Pile[], tile: number, width: number, tall = shape.height): number {
  const across = Math.floor(width / (tile * (1 + shape.gap)));
  let height = 0;
  for (let first = 0; first < piles.length; first += across) {
    if (across < 1) {
      return Infinity;
    }
    const strips = Math.max(...piles.slice(first, first + across).map((pile) => pile.tucked.length));
    height += tile * (tall + shape.gap + strips * shape.strip);
  }
  return height;
}

/** shareBackRow is the division of the back row between lands and the rest that makes it lowest. */
function shareBackRow({ lands, others }: Rows, front: number, width: number): { height: number; lands: number } {
  const tile = front * shape.backRow;
  const pitch = tile * (1 + shape.gap);
  let best = { height: Infinity, lands: width / 2 };
  for (let across = Math.min(lands.length, Math.floor(width / pitch)); across >= 0; across--) {
    const share = across * pitch + 1;
    const height = Math.max(rowsHeight(lands, tile, share, landHeight(front)), rowsHeight(others, tile, width - share - 1));
    best = height < best.height ? { height, lands: share } : best;
  }
  return best;
}

/** fit finds the largest tiles that fit. An empty row keeps its room, so that the first permanent in it moves nothing. */
export function fit(rows: Rows, width: number, height: number, largest: number): Fit {
  for (let tile = Math.floor(largest); ; tile -= 2) {
    const line = tile * (shape.height + shape.gap);
    const back = shareBackRow(rows, tile, width);
    const needed = Math.max(line, rowsHeight(rows.creatures, tile, width - 1)) + Math.max(line * shape.backRow, back.height);
    if (needed <= height || tile <= leastTile) {
      return { tile, lands: back.lands, overfull: needed > height };
    }
  }
}

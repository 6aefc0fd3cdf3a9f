import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Card, CardBack, faceNamed, useCardInfo } from "../../cards";
import type { Item, Table } from "../../wire";
import { abilityFace } from "./describe";
import { Piece, usePrinted } from "./Piece";
import { seatColor, useSeat } from "./seat";

/** A stack this low always fits. A higher one scrolls, which cuts off a card that glides into it. */
const unscrolled = 2;

function StackItem({ item, table }: { item: Item; table: Table }): JSX.Element {
  const { session } = useSeat();
  const printedSource = faceNamed(useCardInfo(item.source_name), item.source_name ?? "");
  const face = item.is_ability ? abilityFace(item, session.object(item.source ?? 0) ?? printedSource) : undefined;
  const targets = item.targets?.map((id) => session.name(id)).join(", ");
  return (
    <li data-glide={item.id} data-from={item.source} style={seatColor(item.controller)}>
      <p class="stack-aim">
        <b>{table.players[item.controller]?.name}</b>
        {targets && ` → ${targets}`}
      </p>
      <Piece object={item} face={face} class="whole" />
    </li>
  );
}

/** Stack overlaps spells and abilities, with the one that resolves next in front. */
export function Stack({ table }: { table: Table }): JSX.Element | null {
  if (table.stack.length === 0) {
    return null;
  }
  return (
    <section class="stack" aria-label="Stack" data-zone="stack">
      <h2>Stack{table.stack.length > 1 && ` · ${table.stack.length}, front first`}</h2>
      <div class={table.stack.length > unscrolled ? "stack-scroll" : undefined}>
        <ol>
          {table.stack.map((item) => (
            <StackItem key={item.id} item={item} table={table} />
          ))}
        </ol>
      </div>
    </section>
  );
}

function Lit({ item, caster }: { item: Item; caster: string }): JSX.Element {
  const face = usePrinted(item);
  return (
    <div class="spotlight" aria-hidden="true" style={seatColor(item.controller)}>
      <p>
        {caster} {item.copy ? "copies" : "casts"}
      </p>
      {face ? <Card face={face} /> : <CardBack />}
    </div>
  );
}

/** Spotlight shows an opponent's spell large for a moment, even if it resolves at once. */
export function Spotlight({ table }: { table: Table }): JSX.Element | null {
  const seen = useRef<{ stack: Item[]; lit?: Item; serial: number }>({ stack: table.stack, serial: 0 });
  const { stack, lit, serial } = seen.current;
  const cast = table.stack.findLast((item) => !item.is_ability && item.controller !== table.seat && !stack.some((old) => old.id === item.id));
  seen.current = { stack: table.stack, lit: cast ?? lit, serial: cast ? serial + 1 : serial };
  const item = seen.current.lit;
  return item ? <Lit key={seen.current.serial} item={item} caster={table.players[item.controller]?.name ?? ""} /> : null;
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../../wire";
import { arrange, fit, landHeight, shape, type Rows } from "./arrange";
import { nearSeat } from "./seat";
import { Tile } from "./Tile";

const rowNames = { creatures: "Creatures", lands: "Lands", others: "Other permanents" };

/** Field is one seat's side of the battlefield, with its creatures towards the middle of the table. */
export function Field({ frame, seat }: { frame: Frame; seat: number }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect));
    if (element.current) {
      observer.observe(element.current);
    }
    return () => observer.disconnect();
  }, []);
  const rows = arrange(frame, seat);
  const { tile, lands, overfull } = room ? fit(rows, room.width, room.height, Math.min(innerHeight / 6.4, room.width / 3)) : { tile: 0, lands: 0, overfull: false };
  const row = (name: keyof Rows, style?: Record<string, string | number>): JSX.Element => (
    <div class={`field-row ${name}`} role="group" aria-label={rowNames[name]} data-row={name} style={style}>
      {rows[name].map((pile) => (
        <Tile key={pile.top.id} pile={pile} />
      ))}
    </div>
  );
  const sizes = { "--front": `${tile}px`, "--back": `${tile * shape.backRow}px`, "--tall": shape.height, "--gap": shape.gap, "--strip": shape.strip };
  return (
    <div ref={element} class={`field ${seat === nearSeat(frame.table) ? "near" : "far"}${overfull ? " overfull" : ""}`} data-zone="battlefield" data-seat={seat} style={sizes}>
      {room && (
        <>
          {row("creatures")}
          <div class="field-back">
            {row("lands", { width: `${lands}px`, "--tall": landHeight(tile) })}
            {row("others")}
          </div>
        </>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Frame, GameObject } from "../../wire";
import { capitalized } from "../../words";
import { Piece } from "./Piece";
import type { Zone } from "./seat";
import { contents } from "./Zones";

interface Held {
  object: GameObject;
  zone?: Zone;
}

function Fan({ cards, zone, seat }: { cards: Held[]; zone: string; seat: number }): JSX.Element {
  const middle = (cards.length - 1) / 2;
  const spread = Math.min(2.2, 7 / (middle || 1));
  return (
    <div class={`fan ${zone}`} role="group" aria-label={zone === "hand" ? "Your hand" : "Cards within reach"} data-zone={zone} data-seat={seat} style={{ "--cards": cards.length }}>
      {cards.map(({ object, zone }, i) => {
        const angle = (i - middle) * spread;
        return (
          <div key={object.id} class="fan-place" data-glide={object.id}>
            <Piece object={object} class="whole" style={{ "--angle": `${angle}deg`, "--drop": `${(angle * angle) / 5}%` }} caption={zone && capitalized(zone) + (object.tax ? ` +${object.tax}` : "")} showCost />
          </div>
        );
      })}
    </div>
  );
}

/** Hand is the seat's hand and, beside it, its commanders and whatever it can play from other zones. */
export function Hand({ frame: { table, question, log_from } }: { frame: Frame }): JSX.Element {
  // What could be played at the last priority stays until the next, so that the hand does not shift in between.
  const offered = useRef(new Set<number | undefined>());
  if (question?.kind === "priority") {
    offered.current = new Set(question.actions?.map((action) => action.object));
  } else if (log_from === 0) {
    offered.current = new Set(); // a new game, or a new connection, may number the objects afresh
  }
  const elsewhere = table.players.flatMap((_, seat) =>
    (["command", "library", "graveyard", "exile", "sideboard", "hand"] as const).flatMap((zone) => {
      const own = seat === table.seat;
      const near = own && zone === "hand" ? [] : contents(table, seat, zone).seen.filter((object) => offered.current.has(object.id) || (own && zone === "command"));
      return near.map((object) => ({ object, zone }));
    }),
  );
  return (
    <div class="hands">
      <Fan cards={contents(table, table.seat, "hand").seen.map((object) => ({ object }))} zone="hand" seat={table.seat} />
      {elsewhere.length > 0 && <Fan cards={elsewhere} zone="reach" seat={table.seat} />}
    </div>
  );
}

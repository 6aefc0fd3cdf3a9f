import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Art, paint } from "../../cards";
import type { Frame, GameObject, Table } from "../../wire";
import { capitalized, counted } from "../../words";
import { faceOf } from "./describe";
import { Piece } from "./Piece";
import { useSeat, type Zone } from "./seat";

/** contents is what the seat can see of a player's zone, from the top, and how many cards are in it. */
export function contents(table: Table, seat: number, zone: Zone): { seen: GameObject[]; count: number } {
  const player = table.players[seat];
  if (player && (zone === "hand" || zone === "library")) {
    return { seen: player[zone].seen.toSorted((a, b) => (a.from_top ?? 0) - (b.from_top ?? 0)), count: player[zone].count };
  }
  const all = zone === "exile" || zone === "command" ? table[zone].filter((object) => object.owner === seat && !object.emblem) : ((zone === "sideboard" ? player?.outside : player?.graveyard) ?? []);
  return { seen: all.toReversed(), count: all.length };
}

const shortNames = { library: "Deck", hand: "Hand", graveyard: "Grave", exile: "Exile", command: "Cmd", sideboard: "Side" };

/** ZonePile counts the cards in a zone, and opens it. */
export function ZonePile({ table, seat, zone }: { table: Table; seat: number; zone: Zone }): JSX.Element {
  const { interaction, browsing } = useSeat();
  const { seen, count } = contents(table, seat, zone);
  const hidden = zone === "library" || zone === "hand";
  const top = hidden ? seen.find((object) => object.from_top === 1) : seen[0];
  const marked = seen.map((object) => interaction.mark(object.id).state).find(Boolean);
  const label = [`${table.players[seat]?.name}: ${zone}`, counted(count, "card"), hidden && seen.length > 0 && `${seen.length} known`, marked && "some can be used"];
  return (
    <button
      type="button"
      class={`zone-pile${count === 0 ? " empty" : ""}${marked ? " marked" : ""}`}
      data-zone={zone}
      data-seat={seat}
      data-pile
      data-state={marked ?? ""}
      aria-label={label.filter(Boolean).join(", ")}
      title={capitalized(zone)}
      onClick={() => (browsing.value = { seat, zone })}
    >
      {top?.name && (
        <span key={top.id} class="zone-top" data-glide={hidden ? undefined : top.id} style={paint(faceOf(top))}>
          <Art face={faceOf(top)} />
        </span>
      )}
      <b>{count}</b>
      <small>{shortNames[zone]}</small>
      {hidden && seen.length > 0 && <span class="zone-known">{seen.length} seen</span>}
    </button>
  );
}

/** ZoneBrowser lays out the zone that is being looked through. It closes when an answer moves the game on. */
export function ZoneBrowser({ frame, seat, zone }: { frame: Frame; seat: number; zone: Zone }): JSX.Element {
  const { browsing } = useSeat();
  const panel = useRef<HTMLElement>(null);
  const close = (): void => void (browsing.value = undefined);
  const serial = frame.question?.serial;
  const openedAt = useRef(serial);
  useEffect(() => {
    if (openedAt.current !== undefined && serial !== openedAt.current) {
      close();
    }
  });
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current?.focus();
    return () => opener?.focus();
  }, []);
  const { seen, count } = contents(frame.table, seat, zone);
  const title = `${frame.table.players[seat]?.name}: ${zone === "command" ? "command zone" : zone}`;
  const place = ({ from_top: depth }: GameObject): string | undefined => (depth === 1 ? "Top" : depth === count ? "Bottom" : depth ? `${depth} from top` : undefined);
  return (
    <div class="browser-shade" onClick={(event) => event.target === event.currentTarget && close()}>
      <section
        ref={panel}
        class="browser panel"
        aria-label={title}
        tabIndex={-1}
        data-zone={zone}
        data-seat={seat}
        onKeyDown={(event) => {
          if (event.key === "Escape") {
            event.stopPropagation();
            close();
          }
        }}
      >
        <header>
          <h2>{title}</h2>
          <span class="muted">
            {counted(count, "card")}
            {seen.length < count && `, ${count - seen.length} unseen`}
          </span>
          <button type="button" class="button" onClick={close}>
            Close
          </button>
        </header>
        <div class="browser-cards">
          {seen.map((object) => (
            <Piece key={object.id} object={object} class="whole" caption={place(object)} />
          ))}
        </div>
      </section>
    </div>
  );
}

import { signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { createInteraction, type Interaction } from "../controls";
import type { Table } from "../../wire";
import type { Session } from "../session";

/** Zone is a zone that can be looked through. */
export type Zone = "library" | "hand" | "graveyard" | "exile" | "command" | "sideboard";

/** Seat is what every part of the board shares. */
export interface Seat {
  session: Session;
  interaction: Interaction;
  /** asking is set while the next card that is clicked is to be explained. */
  asking: Signal<boolean>;
  browsing: Signal<{ seat: number; zone: Zone } | undefined>;
}

export function createSeat(session: Session): Seat {
  return { session, interaction: createInteraction(session), asking: signal(false), browsing: signal(undefined) };
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  const seat = useContext(SeatContext);
  if (!seat) {
    throw new Error("a part of the board is outside a table");
  }
  return seat;
}

/** nearSeat is the one that is drawn at the bottom. A spectator sits behind the first. */
export const nearSeat = (table: Table): number => Math.max(table.seat, 0);

/** seatColor tells seats apart, beside their names. */
export const seatColor = (seat: number): Record<string, string> => ({ "--seat": seat < 0 ? "var(--line)" : `var(--seat-${seat})` });

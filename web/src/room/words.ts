import { signal } from "@preact/signals";
import { get, put } from "../api";
import type { RoomView, Rules, Setting } from "../wire";
import { capitalized, counted } from "../words";

export const longestName = 30;

/** ownName is what this browser's player is called at tables. */
export const ownName = signal("");

export function recallName(): void {
  get<Setting>("/settings/name").then(
    ({ value }) => (ownName.value ||= value),
    () => undefined, // it is asked for again
  );
}

export const rememberName = (): void => void put("/settings/name", { value: ownName.value.trim() }).catch(() => undefined);

export const formatName = (format = "casual"): string => capitalized(format);

/** terms are a table's rules in a line. */
export function terms(rules: Rules): string {
  const clock = rules.clock_minutes && `${rules.clock_minutes} minutes each`;
  return [formatName(rules.format), `Best of ${rules.best_of ?? 1}`, clock, rules.blanks && "Unsupported cards are blanks"].filter(Boolean).join(" · ");
}

export const isHost = (room: RoomView): boolean => Boolean(room.seats[room.you]?.host);

/** awaited is what keeps the next match from starting, if anything. */
export function awaited(room: RoomView): string | undefined {
  const free = room.seats.filter(({ kind }) => kind === "free").length;
  const late = room.seats.flatMap((seat, i) => (seat.kind === "person" && !seat.ready ? [i === room.you ? "you" : (seat.name ?? "")] : []));
  const all = free > 0 ? [...late, counted(free, "more player")] : late;
  return all.length > 0 ? `Waiting for ${new Intl.ListFormat("en").format(all)}.` : undefined;
}

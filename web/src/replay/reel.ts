import { batch, signal, type Signal } from "@preact/signals";
import { accepted } from "../api";
import { lookups, type Session } from "../table/session";
import type { CardInfo, Frame, Item, Line, Replay, Shot, Table, Track } from "../wire";

/** fetchReplay reads the replay file that a route gives. */
export async function fetchReplay(path: string, signal: AbortSignal): Promise<Replay> {
  const response = await fetch(`/api${path}`, { signal }).then(accepted);
  return (await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).json()) as Replay;
}

/** cardsOf is a replay's cards, by each name that an object may have. */
export function cardsOf({ cards = [] }: Replay): Map<string, CardInfo> {
  const all = cards.map((card) => ({ ...card, supported: true, mana_value: 0 }));
  return new Map([...all.flatMap((card) => card.faces.map((face) => [face.name, card] as const)), ...all.map((card) => [card.name, card] as const)]);
}

function tableOf(replay: Replay, track: Track, shot: Shot): Table {
  const zone = (list = 0): Item[] => (track.lists[list] ?? []).flatMap((i) => track.objects?.[i] ?? []);
  const players = (track.lists[shot.players] ?? [])
    .flatMap((i) => track.players[i] ?? [])
    .map((player, seat) => ({
      ...player,
      id: seat + 1,
      name: replay.players[seat]?.name ?? "",
      library: { count: player.in_library, seen: zone(player.library) },
      hand: { count: player.in_hand, seen: zone(player.hand) },
      graveyard: zone(player.graveyard),
      outside: player.outside ? zone(player.outside) : undefined,
    }));
  const { turn, step, active } = shot;
  return { seat: track.seat, turn, step, active, players, battlefield: zone(shot.battlefield), stack: zone(shot.stack), exile: zone(shot.exile), command: zone(shot.command), aside: [] };
}

const noHabits = { own_stops: [], other_stops: [], full_control: false, pay_by_hand: false, yields: [] };

/** Reel is a session that is wound back and forth through a replay. */
export class Reel implements Session {
  readonly watching = true;
  readonly frame = signal<Frame | null>(null);
  readonly log = signal<Line[]>([]);
  readonly why: Session["why"] = signal(null);
  readonly error = signal("");
  readonly step = signal(0);
  readonly track: Signal<Track>;
  readonly object: Session["object"];
  readonly name: Session["name"];
  /** The moment that was last wound to, which a change of seat keeps. */
  private moment = 0;

  constructor(
    readonly id: string,
    readonly replay: Replay,
    track: Track,
  ) {
    this.track = signal(track);
    ({ object: this.object, name: this.name } = lookups(this.frame));
    this.wind(0);
  }

  get last(): number {
    return this.track.value.steps.length - 1;
  }

  wind(to: number): void {
    const step = Math.max(0, Math.min(to, this.last));
    this.moment = step === this.last ? Infinity : (this.track.value.steps[step]?.at ?? 0);
    this.show(step);
  }

  /** windTurn goes to the start of the next turn, or back to the last start of a turn. */
  windTurn(by: 1 | -1): void {
    const { steps } = this.track.value;
    const now = this.step.value;
    const starts = (shot: Shot, i: number): boolean => (i - now) * by > 0 && shot.turn !== steps[i - 1]?.turn;
    const to = by > 0 ? steps.findIndex(starts) : steps.findLastIndex(starts);
    this.wind(to < 0 && by > 0 ? this.last : to);
  }

  sit(track: Track): void {
    batch(() => {
      this.track.value = track;
      this.show(Math.max(track.steps.findLastIndex((shot) => shot.at <= this.moment), 0));
    });
  }

  private show(step: number): void {
    const track = this.track.value;
    const shot = track.steps[step];
    if (shot) {
      batch(() => {
        this.step.value = step;
        this.log.value = (track.log ?? []).slice(0, shot.log);
        const match = { best_of: 1, game: this.replay.game, wins: [] };
        this.frame.value = { table: tableOf(this.replay, track, shot), log: [], log_from: shot.log, match, habits: noHabits, can_undo: false, can_cancel: false };
      });
    }
  }

  /** The only request that a watcher makes is for an explanation, which needs the engine. */
  send({ object = 0 }: Parameters<Session["send"]>[0]): void {
    const hindered = [{ text: "A replay holds only what was shown, so it has no explanations." }];
    this.why.value = { object, name: this.name(object), playable: false, hindered, layers: [] };
  }
}

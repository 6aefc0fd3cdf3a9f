import { batch, computed, signal, type Signal } from "@preact/signals";
import { openSocket, unreachable } from "../api";
import type { Frame, GameObject, Hint, Line, Message, Table, TableRequest, Why } from "../wire";
import { nameOf } from "./board/describe";
import { arrival } from "./controls/arrival";

/** Session is one seat at a table, as its client knows it. */
export interface Session {
  id: string;
  frame: Signal<Frame | null>;
  log: Signal<Line[]>;
  why: Signal<Why | null>;
  /** hint is the last one that was sent. A replay has none. */
  hint?: Signal<Hint | undefined>;
  error: Signal<string>;
  /** watching is true for a spectator or a replay, who can change nothing in the game. */
  readonly watching: boolean;
  /** object is a card, token or ability of the frame that is shown. A player is none. */
  object(id: number): GameObject | undefined;
  /** name is what to call an object or player. */
  name(id: number): string;
  send(request: TableRequest): void;
}

/** Connection is a session together with its socket. */
export interface Connection extends Session {
  /** It is "gone" once there is no use in trying again, and "outdated" if the server speaks another protocol. */
  state: Signal<"connecting" | "open" | "gone" | "outdated">;
  /** reason is why the server last refused the socket, in its own words, or "". */
  reason: Signal<string>;
  close(): void;
}

/** The version of the messages that this page understands. */
const protocol = 1;
/** The codes with which the server closes a socket that it would refuse again. */
const finalCodes = [4400, 4403, 4404, 4410];
/** A page cannot see pings, so it takes this many milliseconds of silence after a request for a dead connection. */
const patience = 15000;
/** However many frames are waiting, showing them takes about this many milliseconds at most. */
const longestReplay = 4000;

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** objectsOf is every object that a view shows. */
function objectsOf(table: Table): GameObject[] {
  const owned = table.players.flatMap((player) => [...player.hand.seen, ...player.library.seen, ...player.graveyard, ...(player.outside ?? [])]);
  return [...table.aside, ...owned, ...table.exile, ...table.command, ...table.battlefield, ...table.stack];
}

/** lookups finds and names things in whichever frame a session shows. */
export function lookups(frame: Session["frame"]): Pick<Session, "object" | "name"> {
  const objects = computed(() => new Map((frame.value ? objectsOf(frame.value.table) : []).map((object) => [object.id, object])));
  return {
    object: (id) => objects.value.get(id),
    name(id) {
      const table = frame.value?.table;
      const item = table?.stack.find((item) => item.id === id);
      if (item?.is_ability) {
        return item.source_name ? `${item.source_name}'s ability` : "An ability";
      }
      const object = objects.value.get(id);
      return table?.players.find((player) => player.id === id)?.name ?? (object ? nameOf(object) || "A face-down card" : "Something that is gone");
    },
  };
}

/** linger is how many milliseconds a frame on the way deserves, for what changed in it. */
function linger(before: Table | undefined, frame: Frame): number {
  const { table } = frame;
  if (!before || frame.question || frame.result || frame.script) {
    return 0;
  }
  const top = table.stack.at(-1);
  if (top && top.controller !== table.seat && !before.stack.some((item) => item.id === top.id)) {
    return top.is_ability ? 550 : 950;
  }
  const fighting = (view: Table): number => view.battlefield.filter((object) => object.attacking || object.blocking).length;
  if (fighting(table) > fighting(before)) {
    return 650;
  }
  return frame.log.some((line) => !line.minor) ? 300 : 40;
}

/** connect joins a table, and joins it again whenever the socket breaks. */
export function connect(id: string, seat?: string): Connection {
  const frame = signal<Frame | null>(null);
  const log = signal<Line[]>([]);
  const why = signal<Why | null>(null);
  const hint = signal<Hint>();
  const error = signal("");
  const state: Connection["state"] = signal("connecting");
  const reason = signal("");
  /** The requests that have been neither acknowledged nor refused. */
  const pending = new Set<number>();
  const waiting: Frame[] = [];
  let socket: WebSocket;
  let showing: number | undefined;
  let retry: number | undefined;
  let silence: number | undefined;
  let requests = 0;
  let failures = 0;
  let longestQueue = 1;

  function showNext(): void {
    showing = undefined;
    batch(() => {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const pause = reducedMotion() || document.hidden ? 0 : linger(frame.value?.table, next);
        log.value = [...log.value.slice(0, next.log_from), ...next.log];
        frame.value = next;
        if (pause > 0) {
          longestQueue = Math.max(longestQueue, waiting.length);
          showing = setTimeout(showNext, pause * Math.min(1, longestReplay / 400 / longestQueue));
          return;
        }
      }
      longestQueue = 1;
    });
  }

  /** greet takes a socket's first message, which is a whole frame or a refusal. */
  function greet(message: Message): void {
    if (message.protocol !== protocol) {
      hangUp();
      state.value = "outdated";
    } else if (message.frame) {
      // Nothing is sent again. The frame shows whether it arrived, and if not the question is still there.
      const lost = pending.size > 0 && message.frame.question !== undefined && message.frame.question.serial === frame.value?.question?.serial;
      pending.clear();
      failures = 0;
      batch(() => {
        state.value = "open";
        reason.value = "";
        error.value = lost ? "The connection was lost, and your last choice may not have arrived." : "";
        receive(message);
      });
    } else {
      reason.value = message.error ?? "";
    }
  }

  /** listen starts the wait for a reply afresh, if one is due. */
  function listen(): void {
    clearTimeout(silence);
    silence = pending.size > 0 ? setTimeout(reconnect, patience) : undefined;
  }

  function receive(message: Message): void {
    pending.delete(message.ack ?? message.refused ?? 0);
    listen();
    if (message.frame) {
      arrival(message.frame);
      waiting.push(message.frame);
      if (showing === undefined) {
        showNext();
      }
    }
    why.value = message.why ?? why.value;
    hint.value = message.hint ?? hint.value;
    error.value = message.error ?? error.value;
  }

  function open(): void {
    const query = seat ? `?seat=${encodeURIComponent(seat)}` : "";
    socket = openSocket(`/tables/${encodeURIComponent(id)}/socket${query}`);
    let heard = false;
    socket.onmessage = (event: MessageEvent<string>) => {
      (heard ? receive : greet)(JSON.parse(event.data) as Message);
      heard = true;
    };
    socket.onclose = (event) => {
      if (!heard || event.reason) {
        reason.value = event.reason;
      }
      if (finalCodes.includes(event.code)) {
        state.value = "gone";
      } else {
        reconnect();
      }
    };
  }

  function hangUp(): void {
    clearTimeout(retry);
    clearTimeout(silence);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** reconnect waits a varying time, so that a server that has restarted is not met by everyone at once. */
  function reconnect(): void {
    hangUp();
    state.value = "connecting";
    retry = setTimeout(open, Math.min(250 * 2 ** failures++, 4000) * (0.75 + Math.random() / 2));
  }

  open();
  return {
    id,
    frame,
    log,
    why,
    hint,
    error,
    state,
    reason,
    get watching() {
      return frame.value?.table.seat === -1;
    },
    ...lookups(frame),
    send(request) {
      if (state.value !== "open" || socket.readyState !== WebSocket.OPEN) {
        error.value = unreachable;
        return;
      }
      error.value = "";
      pending.add(++requests);
      socket.send(JSON.stringify({ ...request, id: requests }));
      if (pending.size === 1) {
        listen();
      }
    },
    close() {
      clearTimeout(showing);
      hangUp();
    },
  };
}

import { batch, signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { messageOf, openSocket, post } from "../api";
import type { Act, ChatLine, RoomUpdate, RoomView } from "../wire";
import { sentence } from "../words";

/** RoomLink is a table's seats and chat, kept up to date. */
export interface RoomLink {
  id: string;
  room: Signal<RoomView | undefined>;
  chat: Signal<ChatLine[]>;
  state: Signal<"connecting" | "open" | "gone">;
  /** trouble is why the server last closed the socket. */
  trouble: Signal<string>;
  /** act gives the reason if it is refused, or else "". */
  act(act: Act): Promise<string>;
  close(): void;
}

/** The code with which the server closes the socket of a table that is not there. */
const tableGone = 4404;
const keptChat = 200;

function follow(id: string): RoomLink {
  const path = `/rooms/${encodeURIComponent(id)}`;
  const room = signal<RoomView | undefined>(undefined);
  const chat = signal<ChatLine[]>([]);
  const state: RoomLink["state"] = signal("connecting");
  const trouble = signal("");
  let socket: WebSocket;
  let retry: number | undefined;
  let failures = 0;

  function receive(update: RoomUpdate): void {
    trouble.value = update.error ?? "";
    if (update.room) {
      failures = 0;
      state.value = "open";
      room.value = update.room;
    }
    const heard = chat.value.at(-1)?.number ?? 0;
    const fresh = update.chat?.filter((line) => line.number > heard) ?? [];
    if (fresh.length > 0) {
      chat.value = [...chat.value, ...fresh].slice(-keptChat);
    }
  }

  function open(): void {
    socket = openSocket(`${path}/updates`);
    socket.onmessage = (event: MessageEvent<string>) => batch(() => receive(JSON.parse(event.data) as RoomUpdate));
    socket.onclose = (event) => {
      state.value = event.code === tableGone ? "gone" : "connecting";
      if (event.code !== tableGone) {
        retry = setTimeout(open, Math.min(250 * 2 ** failures++, 5000));
      }
    };
  }

  open();
  return {
    id,
    room,
    chat,
    state,
    trouble,
    act: (act) => post(path, act).then(() => "", (error: unknown) => sentence(messageOf(error))),
    close() {
      clearTimeout(retry);
      socket.onclose = null;
      socket.close();
    },
  };
}

export function useRoomLink(id: string): RoomLink {
  const link = useMemo(() => follow(id), [id]);
  useEffect(() => () => link.close(), [link]);
  return link;
}

/** RoomContext is the room of the table that is shown. A replay has none. */
export const RoomContext = createContext<RoomLink | undefined>(undefined);

import "./lobby.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import { recallName } from "../room/words";
import type { RoomList, RoomView } from "../wire";
import { OpenRoom } from "./OpenRoom";
import { RoomRow } from "./RoomRow";

/** How many milliseconds the list of tables may be out of date. */
const refreshEvery = 3000;

/** LobbyPage is where a table with friends is opened or found. */
export function LobbyPage(): JSX.Element {
  const [list, setList] = useState<RoomList>();
  const [failure, setFailure] = useState("");
  const load = (): void =>
    void get<RoomList>("/rooms").then(
      (loaded) => {
        setList(loaded);
        setFailure("");
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  useEffect(() => {
    recallName();
    load();
    const timer = setInterval(() => document.hidden || load(), refreshEvery);
    return () => clearInterval(timer);
  }, []);
  const section = (title: string, rooms: RoomView[]): JSX.Element => (
    <section class="home-tables" aria-label={title}>
      <h2>{title}</h2>
      {rooms.map((room) => (
        <RoomRow key={room.id} room={room} closed={load} />
      ))}
      {rooms.length === 0 && <p class="lobby-empty muted">Nobody else has listed a table. Open one, and send your friends its link.</p>}
    </section>
  );
  return (
    <div class="home lobby page">
      <div class="home-main">
        <header>
          <h1>Play with friends</h1>
          <p class="muted">A link is all that they need.</p>
        </header>
        {failure && (
          <p class="error" role="alert">
            {failure}
          </p>
        )}
        {list && list.own.length > 0 && section("Your tables", list.own)}
        {list && section("Open tables", list.open)}
      </div>
      <div class="home-side">{list && <OpenRoom formats={list.formats} />}</div>
    </div>
  );
}

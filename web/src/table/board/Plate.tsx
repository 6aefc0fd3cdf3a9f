import type { JSX } from "preact";
import { ManaText } from "../../cards";
import type { Player, Table } from "../../wire";
import { Change } from "./Change";
import { commanderDamage, designationsOf, playerStatus } from "./describe";
import { Pressable } from "./Piece";
import { seatColor, type Zone } from "./seat";
import { contents, ZonePile } from "./Zones";

/** Plate is a player: life, counters, mana and the piles of their zones. */
export function Plate({ table, player, seat }: { table: Table; player: Player; seat: number }): JSX.Element {
  const active = table.active === seat && table.turn > 0;
  const own = seat === table.seat;
  const zones: Zone[] = own ? ["library", "graveyard", "exile"] : ["hand", "library", "graveyard", "exile"];
  if (!own && contents(table, seat, "command").count > 0) {
    zones.push("command");
  }
  if (player.outside) {
    zones.push("sideboard");
  }
  return (
    <div class={`plate${active ? " active" : ""}${player.lost ? " lost" : ""}`} style={seatColor(seat)}>
      <Pressable ids={[player.id]} name={player.name} status={[...playerStatus(player), ...(active ? ["taking the turn"] : [])]} class="player">
        <span class="piece-body">
          <span class={player.life <= 5 ? "player-life low" : "player-life"} data-anchor>
            {player.life}
            <Change value={player.life} />
          </span>
          <span class="player-name">
            <b>{player.name}</b>
            {(player.lost || active) && <small>{player.lost ? "Out" : own ? "Your turn" : "Their turn"}</small>}
          </span>
        </span>
      </Pressable>
      <div class="plate-piles">
        {zones.map((zone) => (
          <ZonePile key={zone} table={table} seat={seat} zone={zone} />
        ))}
      </div>
      <div class="plate-tags" aria-hidden="true">
        {Object.entries(player.mana ?? {}).map(([symbol, count]) => (
          <span key={symbol} class="mana">
            <ManaText text={count > 3 ? `${count}×${symbol}` : symbol.repeat(count)} />
          </span>
        ))}
        {[...Object.entries(player.counters ?? {}).map(([kind, count]) => `${count} ${kind}`), ...designationsOf(player), ...commanderDamage(player)].map((text, i) => (
          <span key={i}>{text}</span>
        ))}
      </div>
    </div>
  );
}

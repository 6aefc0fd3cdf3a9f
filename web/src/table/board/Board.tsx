import "./board.css";
import "./piece.css";
import "./plate.css";
import "./side.css";
import "./motion.css";
import "./upright.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ScriptControls, ScriptSteps } from "../../sandbox/ScriptBar";
import type { Frame } from "../../wire";
import { Clocks, Dialogs, GameMenu, MainButton, PhaseBar, PromptBar } from "../controls";
import { WhyDialog } from "../controls/WhyDialog";
import { Arrows } from "./Arrows";
import { Field } from "./Field";
import { useGlide } from "./glide";
import { Hand } from "./Hand";
import { useKeys } from "./keys";
import { Log } from "./Log";
import { Plate } from "./Plate";
import { nearSeat, seatColor, useSeat } from "./seat";
import { Spotlight, Stack } from "./Stack";
import { Commentary } from "./Watching";
import { ZoneBrowser } from "./Zones";

/** Opponents sit across the table in turn order. One of several can be given most of the room. */
function Opponents({ frame }: { frame: Frame }): JSX.Element {
  const { table } = frame;
  const [widened, setWidened] = useState<number>();
  const seated = [...table.players.entries()];
  const others = [...seated.slice(nearSeat(table) + 1), ...seated.slice(0, nearSeat(table))];
  return (
    <div class="opponents">
      {others.map(([seat, player]) => (
        <section
          key={seat}
          class={`opponent${seat === widened ? " widened" : ""}${player.lost ? " lost" : ""}${seat === table.active ? " active" : ""}`}
          aria-label={player.name}
          style={seatColor(seat)}
        >
          <Plate table={table} player={player} seat={seat} />
          {others.length > 1 && (
            <button type="button" class="widen" aria-label={`Widen ${player.name}`} title="Widen" aria-pressed={seat === widened} onClick={() => setWidened(seat === widened ? undefined : seat)}>
              {seat === widened ? "›‹" : "‹›"}
            </button>
          )}
          <Field frame={frame} seat={seat} />
        </section>
      ))}
    </div>
  );
}

/** Board lays out a frame. beside goes in the side column under the log, and instead takes the main button's place. */
export function Board({ frame, beside, instead }: { frame: Frame; beside?: JSX.Element; instead?: JSX.Element }): JSX.Element {
  const seat = useSeat();
  const { session, interaction, asking, browsing } = seat;
  const { table, script } = frame;
  const controls = { session, interaction };
  const { watching } = session;
  const near = nearSeat(table);
  const player = table.players[near];
  const spectating = table.seat < 0;
  const browsed = browsing.value;
  const asked = script ? <ScriptControls script={script} send={(request) => session.send(request)} /> : <PromptBar {...controls} />;
  const prompt = watching ? <Commentary frame={frame} /> : asked;
  const moods = Object.entries({ asking: asking.value, multiplayer: table.players.length > 2, watching, spectating }).filter(([, on]) => on);
  useGlide(session, frame);
  useKeys(seat);
  return (
    <div class={["table", ...moods.map(([name]) => name)].join(" ")} data-turn={table.turn} data-step={table.step}>
      <main class="table-top">
        <Opponents frame={frame} />
        <div class="midline">{asking.value ? <p class="asking-hint">Choose a card to have it explained.</p> : prompt}</div>
        <div class="table-steps">
          <PhaseBar {...controls} />
        </div>
        <Field frame={frame} seat={near} />
        <div class={spectating ? "flat-edge" : "near-edge"}>
          {player && <Plate table={table} player={player} seat={near} />}
          {!spectating && <Hand frame={frame} />}
        </div>
        <Spotlight table={table} />
        {table.turn > 0 && table.active === table.seat && !script && !watching && (
          <p key={table.turn} class="turn-banner" aria-hidden="true">
            Your turn
          </p>
        )}
        {browsed && <ZoneBrowser key={`${browsed.seat} ${browsed.zone}`} frame={frame} {...browsed} />}
      </main>
      <aside class="table-side">
        <header class="side-tools">
          <button type="button" class="chip" aria-pressed={asking.value} title="Have a card explained (W, or right-click it)" onClick={() => (asking.value = !asking.value)}>
            Why?
          </button>
          {!watching && <GameMenu {...controls} />}
          {watching && !instead && (
            <>
              <a class="chip" href="#/">
                Leave
              </a>
              <span class="muted watching-note">Watching</span>
              <Clocks frame={frame} />
            </>
          )}
        </header>
        {script && <ScriptSteps script={script} />}
        <Log />
        {beside}
        <Stack table={table} />
        {instead ?? (!script && !watching && <MainButton {...controls} />)}
      </aside>
      <Arrows frame={frame} />
      {watching ? interaction.overlay.value === "why" && <WhyDialog {...controls} /> : <Dialogs {...controls} />}
    </div>
  );
}

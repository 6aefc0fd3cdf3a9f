import type { JSX } from "preact";
import type { Controls } from "./interaction";

// The steps in which a player gets priority, each with the view's names for it.
const steps = [
  { short: "Upkeep", title: "upkeep", names: ["upkeep"] },
  { short: "Draw", title: "draw step", names: ["draw"] },
  { short: "Main", title: "first main phase", names: ["main1"] },
  { short: "Combat", title: "beginning of combat", names: ["begin_combat"] },
  { short: "Attack", title: "declare attackers step", names: ["attackers"] },
  { short: "Block", title: "declare blockers step", names: ["blockers"] },
  { short: "Damage", title: "combat damage step", names: ["first_strike_damage", "damage"] },
  { short: "After", title: "end of combat", names: ["end_combat"] },
  { short: "Main 2", title: "second main phase", names: ["main2"] },
  { short: "End", title: "end step", names: ["end"] },
];

/** PhaseBar shows the step. The mark above each sets a stop in opponents' turns, and the one below in the player's own. */
export function PhaseBar({ session, interaction }: Controls): JSX.Element | null {
  const frame = session.frame.value;
  if (!frame) {
    return null;
  }
  const { table, habits } = frame;
  const own = table.active === table.seat;
  const stop = (whose: "own_stops" | "other_stops", { title, names }: (typeof steps)[number]): JSX.Element => {
    const on = names.some((name) => habits[whose].includes(name));
    const rest = habits[whose].filter((name) => !names.includes(name));
    const label = `Stop in ${whose === "own_stops" ? "your" : "an opponent's"} ${title}`;
    return (
      <button class={`stop ${whose}`} aria-pressed={on} aria-label={label} title={label} onClick={() => interaction.setHabits({ [whose]: on ? rest : [...rest, ...names] })} />
    );
  };
  return (
    <div class={own ? "phase-bar own" : "phase-bar"} role="group" aria-label="Steps and stops" data-step={table.step} data-turn={table.turn}>
      <span class="phase-turn">
        <b>{!table.step ? "Mulligans" : own ? "Your turn" : `${table.players[table.active]?.name}'s turn`}</b>
        {table.step && <span>Turn {table.turn}</span>}
      </span>
      {steps.map((step) => (
        <span key={step.short} class="phase" aria-current={step.names.includes(table.step) ? "step" : undefined}>
          {stop("other_stops", step)}
          <span class="phase-name">{step.short}</span>
          {stop("own_stops", step)}
        </span>
      ))}
    </div>
  );
}

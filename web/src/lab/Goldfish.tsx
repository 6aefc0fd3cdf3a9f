import type { JSX } from "preact";
import type { LabReport, LabRun } from "../wire";
import { Examples, Headline, Histogram, percent, shareOf, sum } from "./figures";

function Meter({ part, whole }: { part: number; whole: number }): JSX.Element {
  return (
    <td class="lab-meter" style={{ "--share": percent(part / Math.max(whole, 1)) }}>
      {shareOf(part, whole)}
    </td>
  );
}

/** Goldfish is how a deck runs when nothing is in its way. */
export function Goldfish({ run, report: { goldfish, decks } }: { run: LabRun; report: LabReport }): JSX.Element | null {
  const [deck] = decks;
  if (!goldfish || !deck) {
    return null;
  }
  const { kills, no_kill, median_kill, mulligans, turns } = goldfish;
  const games = deck.all.games;
  const happened = (count: number): boolean => count > 0;
  const first = kills.findIndex(happened);
  const bars = kills.map((count, i) => ({ name: `${i + 1}`, games: count, marked: i + 1 === median_kill })).slice(first, kills.findLastIndex(happened) + 1);
  return (
    <>
      <Headline
        facts={[
          median_kill > 0 ? [`Turn ${median_kill}`, "by which half of the games were won"] : ["No kill", `by turn ${kills.length} in most games`],
          first < 0 ? ["–", "no game was won"] : [`Turn ${first + 1}`, "the fastest kill"],
          [shareOf(sum(mulligans.slice(1)), games), "of games began with a mulligan"],
        ]}
      />
      <section class="panel">
        <h3>Kill turn</h3>
        <p class="muted">The deck's own turn on which it won. Games end after {kills.length}.</p>
        <Histogram label="Games by kill turn" bars={no_kill > 0 ? [...bars, { name: "none", games: no_kill, marked: false }] : bars} />
        <Examples run={run} record={deck} of={`by turn ${kills.length}`} />
      </section>
      <div class="lab-halves">
        <section class="panel">
          <h3>Mana trouble</h3>
          <table class="lab-plain" aria-label="Mana trouble">
            <thead>
              <tr>
                <th>Turn</th>
                <th>Missed land drop</th>
                <th>Colour trouble</th>
              </tr>
            </thead>
            <tbody>
              {turns.map((turn, i) => (
                <tr key={i}>
                  <th scope="row">{i + 1}</th>
                  <Meter part={turn.missed_land} whole={turn.games} />
                  <Meter part={turn.colour_trouble} whole={turn.games} />
                </tr>
              ))}
            </tbody>
          </table>
          <small class="muted">Colour trouble is a card in hand with enough sources of mana, but not its colours.</small>
        </section>
        <section class="panel">
          <h3>Mulligans</h3>
          <Histogram label="Games by mulligans" bars={mulligans.slice(0, Math.max(3, mulligans.findLastIndex(happened) + 1)).map((count, i) => ({ name: `${i}`, games: count }))} />
        </section>
      </div>
    </>
  );
}

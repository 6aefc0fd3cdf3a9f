import type { JSX } from "preact";
import type { LabGap, LabMatchup, LabRate, LabReport, LabRun, LabStanding } from "../wire";
import { counted } from "../words";
import { Axis, CardName, Examples, Figure, Headline, Histogram, Interval, percent, points, RateFigure, sum, winScale, type Scale } from "./figures";

interface Props {
  run: LabRun;
  report: LabReport;
}

interface Row {
  record: LabStanding | LabMatchup;
  /** Whose games they are, to follow "won". */
  of: string;
  title?: string;
}

const intervalNote = "Small figures and bars are 95% intervals. A bar has colour when all of it is on one side of even.";

const rateFact = (rate: LabRate, what: string): [string, string] =>
  rate.games > 0 ? [percent(rate.rate), `${what} (${(100 * rate.low).toFixed(1)}\u00a0to\u00a0${(100 * rate.high).toFixed(1)})`] : ["–", what];

const rateFacts = (deck: LabStanding, what: string): [string, string][] => [rateFact(deck.all, what), rateFact(deck.on_play, "on the play"), rateFact(deck.on_draw, "on the draw")];

function RateTable({ run, report, heading, rows }: Props & { heading: string; rows: Row[] }): JSX.Element {
  const scale = winScale(report.wins?.length ?? 2);
  return (
    <div class="panel">
      <table class="lab-table" aria-label="Win rates">
        <thead>
          <tr>
            <th>{heading}</th>
            <Axis scale={scale} />
            {["Win rate", "On the play", "On the draw", "Turns", "Watch a game"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ record, of, title }) => (
            <tr key={of} class={title && "lab-total"}>
              <th scope="row">
                {title ?? record.name}{" "}
                <small class="muted">
                  {counted(record.all.games, "game")}
                  {"weight" in record && ` · ${percent(record.weight, 0)} share`}
                </small>
              </th>
              {record.all.games > 0 ? <Interval scale={scale} value={record.all.rate} {...record.all} /> : <td class="lab-chart" aria-hidden="true" />}
              <RateFigure label="Win rate" rate={record.all} />
              <RateFigure label="On the play" rate={record.on_play} />
              <RateFigure label="On the draw" rate={record.on_draw} />
              <Figure label="Turns">{record.all.games > 0 ? record.mean_turns.toFixed(1) : "–"}</Figure>
              <td class="lab-watch">
                <Examples run={run} record={record} of={of} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted">{intervalNote}</small>
    </div>
  );
}

export function Matchup({ run, report }: Props): JSX.Element {
  const [own] = report.decks;
  return (
    <>
      {own && <Headline facts={rateFacts(own, `won by ${own.name}`)} />}
      <RateTable run={run} report={report} heading="Deck" rows={report.decks.map((record) => ({ record, of: `by ${record.name}` }))} />
    </>
  );
}

/** Gauntlet puts the best matchups first, once the rows have stopped changing. */
export function Gauntlet({ run, report }: Props): JSX.Element | null {
  const [own] = report.decks;
  if (!own) {
    return null;
  }
  const against = (own.against ?? []).toSorted((a, b) => (run.state === "playing" ? 0 : b.all.rate - a.all.rate));
  const rows = [...against.map((record) => ({ record, of: `against ${record.name}` })), { record: own, of: "in all", title: "The field" }];
  return (
    <>
      <Headline facts={rateFacts(own, "against the field")} />
      <RateTable run={run} report={report} heading="Against" rows={rows} />
    </>
  );
}

/** Verdict is the answer of a comparison. */
export function Verdict({ report: { difference }, early }: { report: LabReport; early: boolean }): JSX.Element | null {
  return difference ? (
    <p class={difference.noise ? "panel lab-verdict" : "panel lab-verdict clear"} role="note" aria-label="Verdict">
      <span class="lab-label">{early ? "So far" : "Verdict"}</span>
      {difference.verdict}
    </p>
  ) : null;
}

/** Changes are the cards of which one deck has more than the other. */
function Changes({ deck, other }: { deck: LabStanding; other: LabStanding }): JSX.Element {
  const more = (deck.cards ?? []).map(({ name, copies }) => ({ name, copies: copies - (other.cards?.find((card) => card.name === name)?.copies ?? 0) })).filter(({ copies }) => copies > 0);
  return (
    <div class="panel lab-changes">
      <h3>{deck.name}</h3>
      <p>
        <b>{percent(deck.all.rate)}</b>{" "}
        <span class="muted">
          against the field · {deck.on_play.games > 0 ? percent(deck.on_play.rate) : "–"} on the play · {deck.on_draw.games > 0 ? percent(deck.on_draw.rate) : "–"} on the draw
        </span>
      </p>
      <ul aria-label={`Only in ${deck.name}`}>
        {more.map(({ name, copies }) => (
          <li key={name}>
            <b>+{copies}</b> <CardName name={name} />
          </li>
        ))}
        {more.length === 0 && <li class="muted">No card that the other lacks</li>}
      </ul>
    </div>
  );
}

export function Comparison({ run, report }: Props): JSX.Element | null {
  const { decks, difference } = report;
  const [first, second] = decks;
  if (!first || !second || !difference) {
    return null;
  }
  const reach = Math.ceil(20 * Math.max(0.05, ...[difference, ...difference.against].flatMap(({ low, high }) => [-low, high]))) / 20;
  const scale: Scale = { from: -reach, even: 0, to: reach, word: (value) => points(value).replace(".0", "") };
  const row = (gap: LabGap, before?: Row["record"], after?: Row["record"], title?: string): JSX.Element | undefined =>
    before &&
    after && (
      <tr key={title ? "" : before.name} class={title && "lab-total"}>
        <th scope="row">
          {title ?? before.name}{" "}
          <small class="muted">
            {counted(gap.pairs, "pair")}
            {"weight" in before && ` · ${percent(before.weight, 0)} share`}
          </small>
        </th>
        <Interval scale={scale} value={gap.difference} low={gap.low} high={gap.high} noise={gap === difference && difference.noise} />
        <Figure label="Difference" under={`${points(gap.low)} to ${points(gap.high)}`}>
          {points(gap.difference)}
        </Figure>
        <RateFigure label={first.name} rate={before.all} />
        <RateFigure label={second.name} rate={after.all} />
        {[before, after].map((record, i) => (
          <td key={i} class="lab-watch" data-label={run.names[i]}>
            <Examples run={run} record={record} of={`by ${run.names[i]} against ${title ?? record.name}`} />
          </td>
        ))}
      </tr>
    );
  return (
    <>
      <div class="lab-halves">
        <Changes deck={first} other={second} />
        <Changes deck={second} other={first} />
      </div>
      <div class="panel">
        <table class="lab-table lab-compared" aria-label="Win rates">
          <thead>
            <tr>
              <th>Against</th>
              <Axis scale={scale} />
              {["Difference", first.name, second.name, "Watch the first", "Watch the second"].map((title, i) => (
                <th key={i}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {difference.against.map((gap, i) => row(gap, first.against?.[i], second.against?.[i]))}
            {row(difference, first, second, "The field")}
          </tbody>
        </table>
        <small class="muted">
          The difference is the win rate of {second.name} less that of {first.name}, in points. {intervalNote} Games 0 and 1 are the same deal, and so on.
        </small>
      </div>
    </>
  );
}

const mostBars = 18;

/** Lengths is how long the games took. The longest hundredth share a bar. */
export function Lengths({ lengths }: { lengths: number[] }): JSX.Element {
  const all = sum(lengths);
  const quantile = (share: number): number => lengths.findIndex((_, i) => sum(lengths.slice(0, i + 1)) >= share * all);
  const first = lengths.findIndex((games) => games > 0);
  const width = Math.ceil((quantile(0.99) - first + 1) / mostBars);
  const count = Math.ceil((quantile(0.99) - first + 1) / width);
  const median = quantile(0.5);
  const bars = Array.from({ length: count }, (_, i) => {
    const from = first + i * width;
    const to = i === count - 1 ? lengths.length : from + width;
    return { name: `${from}${to > from + width ? "+" : ""}`, games: sum(lengths.slice(from, to)), marked: from <= median && median < to };
  });
  return (
    <section class="panel">
      <h3>Game length</h3>
      <p class="muted">
        Half of the games took from {quantile(0.25)} to {quantile(0.75)} turns, counting every player's.{width > 1 && ` Each bar is ${width} turns wide.`}
      </p>
      <Histogram label="Games by their turns" bars={bars} />
    </section>
  );
}

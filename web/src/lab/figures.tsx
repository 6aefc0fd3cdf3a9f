// The small parts that every result is drawn with.

import type { ComponentChildren, JSX } from "preact";
import { previewProps } from "../cards";
import type { LabRate, LabRun, LabStanding } from "../wire";
import { counted } from "../words";
import { gameLink } from "./runs";

export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

export const shareOf = (part: number, whole: number): string => (whole > 0 ? percent(part / whole) : "–");

/** points is a difference between two shares, with its sign. */
export const points = (difference: number): string =>
  (100 * difference).toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 }).replace("-", "−");

export const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

export function CardName({ name }: { name: string }): JSX.Element {
  return (
    <span class="lab-card" tabIndex={0} {...previewProps({ name })}>
      {name}
    </span>
  );
}

/** Figure is a cell that names its column when the table is too narrow for headings. */
export function Figure({ label, under, children }: { label: string; under?: string; children: ComponentChildren }): JSX.Element {
  return (
    <td class="lab-figure" data-label={label}>
      <b>{children}</b> <small class="muted">{under}</small>
    </td>
  );
}

export function RateFigure({ label, rate }: { label: string; rate: LabRate | undefined }): JSX.Element {
  return (
    <Figure label={label} under={rate?.games ? `${(100 * rate.low).toFixed(1)} to ${(100 * rate.high).toFixed(1)}` : undefined}>
      {rate?.games ? percent(rate.rate) : "–"}
    </Figure>
  );
}

/** Scale is the ends of a chart, and the value that is neither good nor bad. */
export interface Scale {
  from: number;
  even: number;
  to: number;
  word: (value: number) => string;
}

export const winScale = (seats: number): Scale => ({ from: 0, even: 1 / seats, to: 1, word: (share) => percent(share, 0) });

const place = ({ from, to }: Scale, value: number): string => percent((value - from) / (to - from), 2);

export function Axis({ scale }: { scale: Scale }): JSX.Element {
  return (
    <th class="lab-axis" aria-hidden="true">
      <div>
        {[scale.from, scale.even, scale.to].map((value) => (
          <span key={value} style={{ left: place(scale, value) }}>
            {scale.word(value)}
          </span>
        ))}
      </div>
    </th>
  );
}

interface IntervalProps {
  scale: Scale;
  value: number;
  low: number;
  high: number;
  noise?: boolean;
}

/** Interval draws a value and its interval, in colour if all of that is on one side of even. */
export function Interval({ scale, value, low, high, noise }: IntervalProps): JSX.Element {
  const side = noise ? "" : low > scale.even ? "above" : high < scale.even ? "below" : "";
  const style = { "--even": place(scale, scale.even), "--value": place(scale, value), "--low": place(scale, low), "--high": place(scale, high) };
  return (
    <td class="lab-chart" aria-hidden="true">
      <div class={`lab-interval ${side}`} style={style}>
        <span />
        <i />
      </div>
    </td>
  );
}

const shownExamples = 3;

/** Examples are links to some games that were won, and some that were not. */
export function Examples({ run, record, of }: { run: LabRun; record: Pick<LabStanding, "won" | "not_won">; of: string }): JSX.Element {
  const line = (title: string, tone: string, games: number[]): JSX.Element | false =>
    games.length > 0 && (
      <span class={tone}>
        <small class="muted">{title}</small>
        {games.slice(0, shownExamples).map((game) => (
          <a key={game} href={gameLink(run, game)} aria-label={`Watch game ${game}: ${title.toLowerCase()} ${of}`}>
            {game}
          </a>
        ))}
      </span>
    );
  return (
    <div class="lab-examples">
      {line("Won", "above", record.won)}
      {line("Not won", "below", record.not_won)}
    </div>
  );
}

export interface Bar {
  name: string;
  games: number;
  marked?: boolean;
}

/** Histogram is the share of the games in each bar. */
export function Histogram({ label, bars }: { label: string; bars: Bar[] }): JSX.Element {
  const all = sum(bars.map(({ games }) => games));
  const most = Math.max(1, ...bars.map(({ games }) => games));
  return (
    <ol class={bars.length > 10 ? "lab-histogram crowded" : "lab-histogram"} aria-label={label}>
      {bars.map(({ name, games, marked }) => (
        <li key={name} class={marked ? "marked" : undefined} title={`${name}: ${counted(games, "game")}, ${shareOf(games, all)}`} style={{ "--height": games / most }}>
          <span>{name}</span>
          <i />
          <small>{games > 0 && (games / all < 0.005 ? "<1%" : percent(games / all, 0))}</small>
        </li>
      ))}
    </ol>
  );
}

/** Headline is the few numbers to read first. */
export function Headline({ facts }: { facts: [value: string, meaning: string][] }): JSX.Element {
  return (
    <div class="lab-headline">
      {facts.map(([value, meaning], i) => (
        <p key={i} class="panel">
          <b>{value}</b> <span class="muted">{meaning}</span>
        </p>
      ))}
    </div>
  );
}

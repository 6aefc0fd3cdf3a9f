import type { JSX } from "preact";

interface SegmentsProps {
  label: string;
  values: number[];
  chosen: number;
  choose: (value: number) => void;
}

/** Segments chooses one of a few numbers. */
export function Segments({ label, values, chosen, choose }: SegmentsProps): JSX.Element {
  return (
    <div class="home-segments" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      {values.map((value) => (
        <label key={value}>
          <input type="radio" name={label} checked={value === chosen} onChange={() => choose(value)} />
          {value}
        </label>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { ManaText } from "../cards";
import type { CardReading } from "../wire";
import { sentence } from "../words";
import { StopNote } from "./StopNote";

function Verdict({ reading }: { reading: CardReading }): JSX.Element {
  if (reading.problem) {
    return <span class="muted">✎ {sentence(reading.problem)}</span>;
  }
  if (!reading.info.supported) {
    return <span class="error">✗ Not understood, so it cannot be played yet</span>;
  }
  return <span class="workshop-good">✓ {reading.abilities ? "Every word is understood" : "Playable, with no abilities"}</span>;
}

/** Reading says what each ability is understood to do, and where reading stops. */
export function Reading({ reading }: { reading: CardReading }): JSX.Element {
  const { stops = [], abilities = [] } = reading;
  return (
    <section class="panel workshop-reading" aria-label="Reading">
      <h2 aria-live="polite">
        <Verdict reading={reading} />
      </h2>
      <ul>
        {stops.map((stop, i) => (
          <li key={i} class="refused">
            <StopNote stop={stop} />
          </li>
        ))}
      </ul>
      {stops.length > 0 && abilities.length > 0 && <h3>The rest, read without that</h3>}
      <ul>
        {abilities.map((ability, i) => (
          <li key={i}>
            <p class="workshop-ability">
              <ManaText text={ability.text} />
            </p>
            <p class="workshop-meaning">
              → <ManaText text={ability.meaning} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
